import type { ReactNode } from 'react';
import type { Figure, Pane, TallyPart } from '#content/services/service.ts';
import { css, cx } from '#panda/css';
import { archPath } from '#ui/arch-icon.tsx';
import { ArchWindow } from '#ui/arch-window.tsx';

const arcade = css({
  display: 'grid',
  gridTemplateColumns: { base: 'repeat(2, 1fr)', md: 'repeat(auto-fit, minmax(0, 1fr))' },
  columnGap: '5',
  rowGap: '8',
});

// Arched pictures with only a caption are narrow enough for three to a row.
const smallArcade = css({
  display: 'grid',
  gridTemplateColumns: { base: 'repeat(3, 1fr)', md: 'repeat(auto-fit, minmax(0, 1fr))' },
  columnGap: { base: '3', lg: '5' },
  rowGap: '8',
});

export function Windows({ items }: { items: Pane[] }) {
  const described = items.some(({ text }) => text);
  return (
    <ol className={described ? arcade : smallArcade}>
      {items.map(({ art, kicker, title, text }) => (
        <li key={title} className={css({ minW: '0' })}>
          <ArchWindow src={art} />
          <p className={css({ textStyle: 'label', color: 'accent', mt: '4', mb: '1' })}>{kicker}</p>
          {text ? (
            <>
              <h3 className={css({ textStyle: 'h3' })}>{title}</h3>
              <p className={css({ color: 'fg.muted', fontSize: '1rem', mt: '2' })}>{text}</p>
            </>
          ) : (
            <p className={css({ textStyle: { base: 'small', lg: 'body' } })}>{title}</p>
          )}
        </li>
      ))}
    </ol>
  );
}

const jewels = [
  css({ bg: 'ruby' }),
  css({ bg: 'cobalt' }),
  css({ bg: 'teal' }),
  css({ bg: 'violet' }),
];

// This draws a quarter of a round window in the card's corner, as an ornament.
const tracery = css({
  position: 'absolute',
  top: '0',
  right: '0',
  w: { base: '40', lg: '21rem' },
  maxW: 'none',
  translate: '45% -50%',
  mixBlendMode: 'luminosity',
  opacity: 0.55,
});

export function StatCards({ items, art }: { items: Figure[]; art: string }) {
  return (
    <ul
      className={css({
        display: 'grid',
        gridTemplateColumns: { base: 'repeat(2, 1fr)', md: 'repeat(auto-fit, minmax(0, 1fr))' },
        gap: { base: '3', lg: '5' },
        mdDown: { '& > :last-child:nth-child(odd)': { gridColumn: '1 / -1' } },
      })}
    >
      {items.map(({ value, label }, index) => (
        <li
          key={label}
          className={cx(
            jewels[index % jewels.length],
            css({
              position: 'relative',
              overflow: 'hidden',
              p: { base: '4', lg: '8' },
              pt: { base: '20', lg: '48' },
              color: 'paper',
              border: '1px solid transparent',
              borderRadius: 'card',
              lineHeight: 1.25,
            }),
          )}
        >
          <img src={art} alt="" loading="lazy" className={tracery} />
          <span className={css({ display: 'block', textStyle: 'display', mb: '1' })}>
            {value}
          </span>{' '}
          {label}
        </li>
      ))}
    </ul>
  );
}

// These are lighter than the theme's jewel colours, which are hard to see on the dark band.
const litGlass = [css({ fill: 'gold' }), css({ fill: 'rose' }), css({ fill: '#5f86e6' })];
const PANE_PITCH = 56;

export function Tally({ parts }: { parts: TallyPart[] }) {
  const longest = Math.max(8, ...parts.map(({ panes }) => panes));
  return (
    <ul className={css({ display: 'grid', gap: '7', alignSelf: 'end' })}>
      {parts.map(({ value, label, panes, icon: Icon }, row) => (
        <li key={label} className={css({ color: 'fg.muted' })}>
          <svg
            aria-hidden
            viewBox={`0 0 ${longest * PANE_PITCH} 58`}
            className={cx(litGlass[row % litGlass.length], css({ w: 'full', mb: '2' }))}
          >
            {Array.from({ length: panes }, (_, pane) => (
              <g key={pane} transform={`translate(${pane * PANE_PITCH})`}>
                <path d={archPath} />
                <Icon x={13} y={24} size={20} className={css({ color: 'night' })} />
              </g>
            ))}
          </svg>
          <span className={css({ textStyle: 'h3', color: 'fg', mr: '1' })}>{value}</span> {label}
        </li>
      ))}
    </ul>
  );
}

export function Roundel({ art }: { art: string }) {
  return (
    <img
      src={art}
      alt=""
      loading="lazy"
      width={280}
      height={280}
      className={css({ display: { base: 'none', lg: 'block' } })}
    />
  );
}

type BesideWindowProps = { art: string; artFirst?: boolean; children: ReactNode };

export function BesideWindow({ art, artFirst, children }: BesideWindowProps) {
  return (
    <div
      className={css({
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'space-between',
        gap: '10',
        maxW: '64rem',
        mx: 'auto',
      })}
    >
      <div className={cx(css({ flex: '0 1 35rem' }), artFirst && css({ order: 1 }))}>
        {children}
      </div>
      <div className={css({ display: { base: 'none', md: 'block' }, flex: '0 1 21rem' })}>
        <ArchWindow src={art} />
      </div>
    </div>
  );
}
