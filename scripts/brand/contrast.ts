import { clampChroma, formatHex, oklch, wcagContrast } from 'culori';
import { paletteFor, type BrandColors } from '#theme/palette.ts';

type Token = keyof ReturnType<typeof paletteFor>;

/** WCAG's AA level for text of ordinary size. */
export const neededContrast = 4.5;

/** The text and background colours of each pairing whose contrast depends on a brand colour. */
const pairings: Record<keyof BrandColors, [Token, Token][]> = {
  dark: [
    ['haze', 'night'],
    ['haze', 'brightAura'],
    ['errorOnDark', 'dusk'],
  ],
  highlight: [
    ['gold', 'night'],
    ['gold', 'brightAura'],
    ['ink', 'gold'],
    ['night', 'glow'],
  ],
  accent: [['ruby', 'sand']],
};

export function worstContrast(role: keyof BrandColors, colors: BrandColors) {
  const palette = paletteFor(colors);
  return Math.min(...pairings[role].map(([text, on]) => wcagContrast(palette[text], palette[on])));
}

/** The colour of the same hue that passes with the least change in lightness. */
export function nearestReadable(role: keyof BrandColors, colors: BrandColors) {
  const color = oklch(colors[role].trim());
  if (!color) return undefined;
  return Array.from({ length: 501 }, (_, step) => step / 500)
    .toSorted((a, b) => Math.abs(a - color.l) - Math.abs(b - color.l))
    .map((l) => formatHex(clampChroma({ ...color, l }, 'oklch')))
    .find((hex) => worstContrast(role, { ...colors, [role]: hex }) >= neededContrast);
}
