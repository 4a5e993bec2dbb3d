import { defineConfig } from '@pandacss/dev';
import { globalCss, keyframes } from './src/theme/global.ts';
import { recipes } from './src/theme/recipes.ts';
import { textStyles } from './src/theme/text-styles.ts';
import { breakpoints, semanticTokens, tokens } from './src/theme/tokens.ts';

export default defineConfig({
  // The CSS is inlined in every page, so Panda's default theme is left out.
  presets: ['@pandacss/preset-base'],
  preflight: true,
  // The visualizer's styles must not reach visitors.
  include: [
    process.env.NODE_ENV === 'production'
      ? './src/**/*.{ts,tsx}'
      : './{src,desk,tools}/**/*.{ts,tsx}',
  ],
  outdir: '.generated/panda',
  importMap: '#panda',
  conditions: { extend: { light: '[data-tone=light] &', dark: '[data-tone=dark] &' } },
  hooks: {
    // Panda sets 34 variables on every element for its filter and transform shorthands. They slow
    // each restyle, and the site writes those properties in plain CSS.
    'cssgen:done': ({ content }) => content.replace(/\*,[^{}]*\{\s*--blur:[^}]*\}/, ''),
  },
  globalCss,
  theme: { breakpoints, tokens, semanticTokens, textStyles, keyframes, recipes },
});
