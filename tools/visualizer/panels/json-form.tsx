import { useId, useState } from 'react';
import { css, cx } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { toJson } from '#tools/visualizer/model/step.ts';
import { code } from './panel.tsx';

const area = css({
  w: 'full',
  p: '2',
  maxH: '48',
  fieldSizing: 'content',
  border: '1px solid {colors.edge}',
  borderRadius: 'sm',
});

type JsonFormProps = {
  label: string;
  action: string;
  value: object;
  onSubmit: (value: object) => void;
};

export function JsonForm({ label, action, value, onSubmit }: JsonFormProps) {
  const [text, setText] = useState(toJson(value));
  const [fault, setFault] = useState<string>();
  const faultId = useId();

  function submit() {
    let parsed: unknown;
    try {
      parsed = JSON.parse(text);
    } catch (error) {
      return setFault(String(error));
    }
    if (!(parsed instanceof Object) || Array.isArray(parsed)) {
      return setFault('This must be a JSON object, such as {}.');
    }
    setFault(undefined);
    onSubmit(parsed);
  }

  return (
    <div className={css({ display: 'grid', justifyItems: 'start', gap: '2', w: 'full', py: '2' })}>
      <textarea
        aria-label={label}
        aria-invalid={Boolean(fault)}
        aria-describedby={faultId}
        spellCheck={false}
        className={cx(code, area)}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {fault && (
        <p id={faultId} role="alert" className={css({ color: 'danger' })}>
          {fault}
        </p>
      )}
      <Button size="sm" onClick={submit}>
        {action}
      </Button>
    </div>
  );
}
