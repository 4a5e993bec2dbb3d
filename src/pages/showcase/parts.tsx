import type { ComponentProps, ReactNode } from 'react';
import { showcaseButtons } from '#content/showcases/words.ts';
import { Copyable } from '#features/copy/copyable.tsx';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';

export const stack = css({
  display: 'flex',
  flexDirection: 'column',
  minW: '0',
  overflowWrap: 'anywhere',
});

export function TextCard(props: ComponentProps<typeof Copyable>) {
  return (
    <div className={cx(card(), stack)}>
      <h3 className={css({ textStyle: 'eyebrow', color: 'accent', mb: '3' })}>{props.label}</h3>
      <Copyable {...props} />
    </div>
  );
}

export const buttonRow = css({ display: 'flex', flexWrap: 'wrap', gap: '2' });

const atFoot = css({
  mt: 'auto',
  pt: '2',
  containerType: 'inline-size',
  '& > *': { '@container (max-width: 24rem)': { flexGrow: 1 } },
});

/** Highlights a piece that has a tab to itself, beside its text. Give it a dark tone. */
export const stage = css({
  display: 'grid',
  alignItems: 'center',
  justifyContent: 'center',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: { base: '7', lg: '14' },
  p: { base: '5', md: '10' },
  borderRadius: 'card',
  bg: 'radial-gradient(44rem 30rem at 30% 100%, {colors.aura}, {colors.night})',
  '& h3': { textStyle: 'h2' },
  '& > [data-shape=tall]': { maxW: '19rem', mx: 'auto' },
  '& > img': {
    aspectRatio: 'auto',
    w: 'auto',
    maxH: '34rem',
    mx: 'auto',
    outline: '1px solid {colors.border}',
  },
  md: { gridTemplateColumns: 'minmax(0, 1.25fr) minmax(0, 1fr)' },
  lg: {
    '&:has(> [data-shape=wide])': { gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 1fr)' },
    '&:has(> [data-shape=tall])': { gridTemplateColumns: '19rem 26rem' },
  },
});

type AboutProps = {
  /** Names the piece, and is unique on the page: "Short 2". */
  label: string;
  piece: { title: string; caption?: string };
  /** Stands between the title and the caption. */
  detail?: ReactNode;
  children: ReactNode;
};

/** A piece's title, its caption if it has one, and its buttons. */
export function About({ label, piece: { title, caption }, detail, children }: AboutProps) {
  return (
    <div className={cx(stack, css({ flex: '1' }))}>
      {title !== label && (
        <p className={css({ textStyle: 'eyebrow', color: 'accent', mb: '1.5' })}>{label}</p>
      )}
      <h3 className={css({ textStyle: 'h3', mb: '3' })}>{title}</h3>
      {detail}
      {caption ? (
        <Copyable
          label={label}
          text={caption}
          action={showcaseButtons.copyCaption}
          className={css({ color: 'fg.muted', fontSize: '1rem' })}
        >
          {children}
        </Copyable>
      ) : (
        <div className={cx(buttonRow, atFoot)}>{children}</div>
      )}
    </div>
  );
}
