import { defineSemanticTokens, defineTokens } from '@pandacss/dev';
import { palette } from './palette.ts';

const values = <Value>(named: Record<string, Value>) =>
  Object.fromEntries(Object.entries(named).map(([name, value]) => [name, { value }]));

/** Panda's `night/78` needs Safari 16.2, so it is kept for what is only decoration. */
const seeThrough = (name: keyof typeof palette, alpha: number) =>
  palette[name] +
  Math.round(alpha * 255)
    .toString(16)
    .padStart(2, '0');

const steps = [
  0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20, 24, 28, 32, 40, 48,
];
const scale = Object.fromEntries(steps.map((step) => [step, `${step / 4}rem`]));
const bar = '4.5rem';

export const breakpoints = { sm: '640px', md: '768px', lg: '1024px', xl: '1280px' };

export const tokens = defineTokens({
  colors: values({ ...palette, backdrop: seeThrough('night', 0.78) }),
  gradients: values({
    caption: `linear-gradient(transparent, ${seeThrough('night', 0.74)} 22cqh, ${seeThrough('night', 0.94)})`,
  }),
  fonts: values({
    heading: 'Fraunces, "Fraunces Fallback", serif',
    body: 'Figtree, "Figtree Fallback", sans-serif',
    mono: 'ui-monospace, Menlo, Consolas, monospace',
  }),
  fontSizes: values({
    xs: '0.8125rem',
    sm: '0.9375rem',
    md: '1.0625rem',
    lg: '1.1875rem',
    xl: '1.375rem',
    '2xl': '1.625rem',
    '3xl': '2rem',
  }),
  fontWeights: values({ normal: 400, heading: 430, medium: 500, semibold: 600 }),
  spacing: values({
    ...scale,
    bar,
    gutter: 'clamp(1.25rem, 4vw, 2.5rem)',
    section: 'clamp(4rem, 2.9rem + 4.5vw, 6.5rem)',
  }),
  sizes: values({
    ...scale,
    bar,
    full: '100%',
    content: '75rem',
    prose: '42rem',
    control: '3.25rem',
  }),
  radii: values({ sm: '6px', control: '12px', card: '18px', full: '999px' }),
  shadows: values({
    card: `0 18px 40px -24px ${seeThrough('night', 0.35)}`,
    float: `0 14px 44px -8px ${seeThrough('night', 0.45)}`,
  }),
  zIndex: values({ chat: 20, bar: 30, popover: 40, dialog: 50, toast: 60, tooltip: 70 }),
});

const onLightAndDark = (light: string, dark: string) => ({
  value: { base: light, _light: light, _dark: dark },
});

/** These follow the nearest `data-tone`, so one component reads well on paper and on night. */
export const semanticTokens = defineSemanticTokens({
  colors: {
    fg: {
      DEFAULT: onLightAndDark('{colors.ink}', '{colors.paper}'),
      muted: onLightAndDark('{colors.muted}', '{colors.haze}'),
    },
    surface: onLightAndDark('{colors.white}', '{colors.dusk}'),
    wash: onLightAndDark(seeThrough('ink', 0.06), 'rgb(255 255 255 / 0.1)'),
    border: {
      DEFAULT: onLightAndDark('{colors.line}', 'rgb(255 255 255 / 0.14)'),
      control: onLightAndDark('{colors.edge}', 'rgb(255 255 255 / 0.4)'),
    },
    accent: onLightAndDark('{colors.ruby}', '{colors.gold}'),
    tick: onLightAndDark('{colors.teal}', '{colors.gold}'),
    danger: onLightAndDark('{colors.error}', '{colors.errorOnDark}'),
    focus: onLightAndDark('{colors.cobalt}', '{colors.gold}'),
    action: {
      DEFAULT: onLightAndDark('{colors.night}', '{colors.gold}'),
      hover: onLightAndDark('{colors.twilight}', '{colors.glow}'),
      fg: onLightAndDark('{colors.paper}', '{colors.night}'),
    },
  },
});
