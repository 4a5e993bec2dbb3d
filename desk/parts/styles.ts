import { css } from '#panda/css';

export const quiet = css({ textStyle: 'small', color: 'fg.muted' });

export const eyebrow = css({ mb: '2', textStyle: 'eyebrow', color: 'accent' });

export const subheading = css({
  mb: '3',
  fontFamily: 'heading',
  fontWeight: 'heading',
  fontSize: 'xl',
});

export const buttonRow = css({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '2' });

/** A card of rows, with a rule between them. */
export const ruledList = css({
  bg: 'surface',
  border: '1px solid {colors.border}',
  borderRadius: 'card',
  overflow: 'hidden',
  '& > li + li': { borderTop: '1px solid {colors.border}' },
});
