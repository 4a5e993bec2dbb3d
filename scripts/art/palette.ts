import type { Mood } from '#content/art.ts';
import { palette, shadeOf } from '#theme/palette.ts';

export const lead = palette.night;

const dark = (sheet: string) => shadeOf('dark', sheet);
const highlight = (sheet: string) => shadeOf('highlight', sheet);
const accent = (sheet: string) => shadeOf('accent', sheet);

/**
 * Each colour has three shades, called sheets, so that panes vary as real glass does. The warm and the
 * darkest follow the brand. Sky, water and leaves do not, so that a scene stays recognisable.
 */
export const sheets = {
  white: ['#fffdf6', '#f6efdd', '#e9e9f4'],
  pearl: ['#cfd9f2', '#bcc6e8', '#dfe3f5'],
  cream: ['#fff3c9', '#fff7dc', '#ffedb5'].map(highlight),
  gold: ['#ffe08f', '#f9d270', '#f2bb4b'].map(highlight),
  amber: ['#f0a23a', '#e8862f', '#f4b04f'].map(highlight),
  oak: ['#a85a2c', '#8c4526', '#bd6f34'],
  coral: ['#e8704f', '#dc5a4c', '#ee8660'].map(accent),
  ruby: ['#c93a4e', '#a82a4a', '#d64a4c'].map(accent),
  wine: ['#7c1f45', '#671b42', '#912548'].map(accent),
  orchid: ['#a4509f', '#9259b5', '#b55c9c'],
  violet: ['#6b3a94', '#52318c', '#8a3f8c'],
  indigo: ['#35276f', '#2b2363', '#432a7c'].map(dark),
  sky: ['#6f9fe6', '#5587dc', '#8db8ee'],
  cobalt: ['#2a49b0', '#223a92', '#3560c8'],
  navy: ['#1b2a72', '#18235e', '#213386'],
  aqua: ['#5cc4b6', '#43b2ac', '#86d6c4'],
  teal: ['#1c8580', '#146a70', '#2a9d8a'],
  pine: ['#0f4f5c', '#12435a', '#17606a'],
  leaf: ['#6fb257', '#4c9c58', '#9ac75c'],
} as const;
export type Colour = keyof typeof sheets;

/** Each mood from its lightest glass, near the figure, to its darkest. */
export const skies: Record<Mood, readonly [Colour, Colour, Colour, Colour]> = {
  sapphire: ['sky', 'cobalt', 'navy', 'indigo'],
  ruby: ['coral', 'ruby', 'wine', 'indigo'],
  emerald: ['aqua', 'teal', 'pine', 'navy'],
  amethyst: ['orchid', 'violet', 'indigo', 'navy'],
};
