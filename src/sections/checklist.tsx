import { Check } from 'lucide-react';
import { css, cx } from '#panda/css';

type ChecklistProps = { items: readonly string[]; columns?: 1 | 2; className?: string };

export function Checklist({ items, columns = 1, className }: ChecklistProps) {
  return (
    <ul
      className={cx(
        css({ display: 'grid', rowGap: '3', columnGap: '10', alignContent: 'start' }),
        columns === 2 && css({ sm: { gridTemplateColumns: 'repeat(2, 1fr)' } }),
        className,
      )}
    >
      {items.map((item) => (
        <li key={item} className={css({ display: 'flex', gap: '3' })}>
          <Check size={20} className={css({ color: 'tick', mt: '1' })} />
          {item}
        </li>
      ))}
    </ul>
  );
}
