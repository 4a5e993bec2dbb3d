import type { ReactNode } from 'react';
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
