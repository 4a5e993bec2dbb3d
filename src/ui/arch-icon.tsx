import type { LucideIcon } from 'lucide-react';
import { css } from '#panda/css';

/** The pointed arch, in a box of 46 by 58. */
export const archPath = 'M0 58V26C0 13 10 5 23 0C36 5 46 13 46 26V58Z';

const glass = [
  css({ fill: 'ruby' }),
  css({ fill: 'cobalt' }),
  css({ fill: 'teal' }),
  css({ fill: 'violet' }),
];

/** `index` is the icon's place in its list, which picks the colour of the glass. */
export function ArchIcon({ icon: Icon, index }: { icon: LucideIcon; index: number }) {
  return (
    <svg viewBox="0 0 46 58" width="46" height="58" aria-hidden className={css({ flexShrink: 0 })}>
      <path d={archPath} className={glass[index % glass.length]} />
      <Icon x={12} y={23} size={22} color="white" strokeWidth={1.75} />
    </svg>
  );
}
