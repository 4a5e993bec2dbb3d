import { css } from '#panda/css';

const list = css({
  display: 'grid',
  gap: '9',
  sm: { gridTemplateColumns: 'repeat(2, 1fr)' },
  lg: { gridTemplateColumns: 'repeat(auto-fit, minmax(0, 1fr))' },
});

const numeral = css({
  display: 'flex',
  alignItems: 'center',
  gap: '5',
  textStyle: 'figure',
  color: 'accent',
  _after: { content: '""', flex: '1', borderTop: '1px solid {colors.border.control}' },
});

export function Steps({ items }: { items: readonly { title: string; text: string }[] }) {
  return (
    <ol className={list}>
      {items.map(({ title, text }, index) => (
        <li key={title}>
          <span aria-hidden className={numeral}>
            {index + 1}
          </span>
          <h3 className={css({ textStyle: 'h3', mt: '4', mb: '2.5' })}>{title}</h3>
          <p className={css({ color: 'fg.muted', fontSize: '1rem' })}>{text}</p>
        </li>
      ))}
    </ol>
  );
}
