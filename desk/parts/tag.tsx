import type { ReactNode } from 'react';
import { css, cx } from '#panda/css';

const tag = css({
  display: 'inline-block',
  px: '2',
  fontSize: 'xs',
  fontWeight: 'semibold',
  lineHeight: 1.6,
  whiteSpace: 'nowrap',
  bg: 'color-mix(in srgb, currentColor 9%, {colors.surface})',
  borderRadius: 'full',
});

const tones = {
  plain: css({ color: 'fg.muted' }),
  fresh: css({ color: 'focus' }),
  good: css({ color: 'tick' }),
  bad: css({ color: 'danger' }),
};

export type Tone = keyof typeof tones;

export const Tag = ({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) => (
  <span className={cx(tag, tones[tone])}>{children}</span>
);
