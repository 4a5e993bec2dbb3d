import type { ReactNode } from 'react';
import { css, cx } from '#panda/css';

const row = css({
  display: 'flex',
  flexDirection: { base: 'column', sm: 'row' },
  flexWrap: 'wrap',
  gap: '3',
});

/** A row of buttons, which stack and fill the width on a phone. */
export function Actions({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={cx(row, className)}>{children}</div>;
}
