import type { ReactNode } from 'react';
import { css } from '#panda/css';

const row = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: '6',
  py: '3',
  borderBottom: '1px solid {colors.border}',
});

/** Ruled lines of label and value, as on a receipt. */
export function Summary({ rows }: { rows: readonly { label: string; value: ReactNode }[] }) {
  return (
    <dl className={css({ my: '5', borderTop: '1px solid {colors.border}' })}>
      {rows.map(({ label, value }) => (
        <div key={label} className={row}>
          <dt className={css({ color: 'fg.muted' })}>{label}</dt>
          <dd className={css({ ml: 'auto', fontWeight: 'semibold', overflowWrap: 'anywhere' })}>
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
