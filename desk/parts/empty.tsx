import type { ReactNode } from 'react';
import { css } from '#panda/css';

const frame = css({
  px: '6',
  py: '10',
  textAlign: 'center',
  border: '1px dashed {colors.border.control}',
  borderRadius: 'card',
});

const advice = css({ maxW: '26rem', mx: 'auto', mt: '2', textStyle: 'small', color: 'fg.muted' });

export const Empty = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className={frame}>
    <h2 className={css({ textStyle: 'h3' })}>{title}</h2>
    <p className={advice}>{children}</p>
  </div>
);
