import type { ReactNode } from 'react';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { quiet } from '#desk/parts/styles.ts';

export const table = css({
  w: 'full',
  textStyle: 'small',
  fontVariantNumeric: 'tabular-nums',
  '& :is(th, td)': { py: '2.5', verticalAlign: 'baseline' },
  '& tbody tr': { borderTop: '1px solid {colors.border}' },
  '& th': { textAlign: 'left', fontWeight: 'normal', overflowWrap: 'anywhere' },
  '& thead th': { fontSize: 'xs', color: 'fg.muted' },
  '& :is(td, th + th)': { pl: '4', textAlign: 'right', whiteSpace: 'nowrap' },
});

type CardProps = { title: string; note: string; children: ReactNode };

export const Card = ({ title, note, children }: CardProps) => (
  <section className={cx(card(), css({ minW: '0' }))}>
    <h2 className={css({ textStyle: 'h3' })}>{title}</h2>
    <p className={cx(quiet, css({ mt: '1', mb: '4' }))}>{note}</p>
    {children}
  </section>
);

const bar = css({
  display: 'block',
  h: '1.5',
  mt: '1.5',
  bg: 'tick',
  borderRadius: 'full',
});

/** Repeats a figure of its row, so screen readers need not hear of it. */
export const Bar = ({ share }: { share: number }) => (
  <span className={bar} style={{ width: `${Math.min(1, share) * 100}%` }} />
);

export const Headings = ({ of }: { of: string[] }) => (
  <thead>
    <tr>
      {of.map((heading) => (
        <th key={heading} scope="col">
          {heading}
        </th>
      ))}
    </tr>
  </thead>
);
