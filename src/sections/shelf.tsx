import type { ReactNode } from 'react';
import { css } from '#panda/css';

const shelf = css({
  display: 'flex',
  gap: { base: '4', md: '7' },
  '& > li': { flex: '0 0 74%', minW: '0', scrollSnapAlign: 'center' },
  '& > li:has([data-shape=wide])': { flexBasis: '90%' },
  sm: {
    flexWrap: 'wrap',
    justifyContent: 'center',
    '& > li': { flexBasis: 'min(19rem, (100% - 3.6rem) / 3)' },
    '& > li:has([data-shape=wide])': { flexBasis: 'calc(50% - 1rem)' },
  },
  smDown: {
    overflowX: 'auto',
    scrollbarColor: '{colors.fg.muted} transparent',
    scrollSnapType: 'x mandatory',
    mx: '-gutter',
    px: 'gutter',
    py: '2',
  },
});

/** Videos side by side, three tall ones or two wide ones to a row. On a phone they become a row to swipe. */
export function Shelf({ children }: { children: ReactNode }) {
  return <ul className={shelf}>{children}</ul>;
}
