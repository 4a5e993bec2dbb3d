import type { ReactNode } from 'react';
import { css } from '#panda/css';

export const hint = css({ color: 'muted' });

export const code = css({
  fontFamily: 'mono',
  fontSize: '12px',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

export const select = css({
  minH: '8',
  px: '2',
  bg: 'white',
  border: '1px solid {colors.edge}',
  borderRadius: 'sm',
});

const panel = css({
  minH: '0',
  px: '4',
  py: '3',
  overflowY: 'auto',
  borderTop: '1px solid {colors.line}',
  outlineOffset: '-3px',
});

export function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The arrow keys scroll it.
    <section aria-label={title} tabIndex={0} className={panel}>
      <h2 className={css({ mb: '1.5', textStyle: 'eyebrow', color: 'ruby' })}>{title}</h2>
      {children}
    </section>
  );
}
