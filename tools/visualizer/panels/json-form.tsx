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
  const [error, setError] = useState<string>();
  const errorId = useId();

  function submit() {
    let parsed: unknown;
    try {
      parsed = JSON.parse(text);
    } catch (thrown) {
      return setError(String(thrown));
    }
    if (!(parsed instanceof Object) || Array.isArray(parsed)) {
      return setError('This must be a JSON object, such as {}.');
    }
    setError(undefined);
    onSubmit(parsed);
  }

  return (
    <div className={css({ display: 'grid', justifyItems: 'start', gap: '2', w: 'full', py: '2' })}>
      <textarea
        aria-label={label}
        aria-invalid={Boolean(error)}
        aria-describedby={errorId}
        spellCheck={false}
        className={cx(code, area)}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {error && (
        <p id={errorId} role="alert" className={css({ color: 'danger' })}>
          {error}
        </p>
      )}
      <Button size="sm" onClick={submit}>
        {action}
      </Button>
    </div>
  );
}
