import { css } from '#panda/css';

const list = css({
  display: 'grid',
  gridTemplateColumns: { base: 'repeat(2, 1fr)', md: 'repeat(auto-fit, minmax(0, 1fr))' },
  gap: '6',
  pt: '8',
  borderTop: '1px solid {colors.border}',
});

export function Stats({ items }: { items: readonly { value: string; label: string }[] }) {
  return (
    <ul className={list}>
      {items.map(({ value, label }) => (
        <li key={label} className={css({ textStyle: 'small', color: 'fg.muted' })}>
          <span className={css({ display: 'block', textStyle: 'figure', color: 'fg' })}>
            {value}
          </span>{' '}
          {label}
        </li>
      ))}
    </ul>
  );
}
