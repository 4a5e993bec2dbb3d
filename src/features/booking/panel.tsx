import type { ReactNode } from 'react';
import { art } from '#content/art.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';

const stack = css({ display: 'flex', flexDirection: 'column', gap: '5', boxShadow: 'card' });

export function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={cx(card(), stack)}>
      <h2 className={css({ textStyle: 'h3', mt: '1' })}>{title}</h2>
      {children}
    </div>
  );
}

const filler = css({
  hideBelow: 'md',
  flex: '1 1 0',
  minH: '0',
  w: 'full',
  objectFit: 'cover',
  objectPosition: 'center 26%',
  borderRadius: 'control',
});

/** Fills whatever height the shorter of two panels has to spare. */
export const PanelArt = () => (
  <img src={art('star', 'wide')} alt="" loading="lazy" className={filler} />
);
