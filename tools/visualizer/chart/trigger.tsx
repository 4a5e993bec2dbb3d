import { Check, CornerDownRight, Timer, X } from 'lucide-react';
import { css } from '#panda/css';
import type { Label } from '#tools/visualizer/model/labels.ts';

const icons = { event: undefined, done: Check, error: X, after: Timer, always: CornerDownRight };

const trigger = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '1',
  fontWeight: 'semibold',
  '&[data-kind=done]': { color: 'teal' },
  '&[data-kind=error]': { color: 'danger' },
  '&[data-kind=after]': { color: 'cobalt' },
});

/** What sets a transition off, and on what condition. */
export function Trigger({ label }: { label: Label }) {
  const Icon = icons[label.kind];
  return (
    <span
      className={css({ display: 'flex', flexWrap: 'wrap', columnGap: '1.5', alignItems: 'center' })}
    >
      <span className={trigger} data-kind={label.kind}>
        {Icon && <Icon size={13} strokeWidth={2.5} />}
        {label.trigger}
      </span>
      {label.guard && <span className={css({ color: 'violet' })}> [{label.guard}]</span>}
    </span>
  );
}
