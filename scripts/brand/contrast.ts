import { clampChroma, formatHex, oklch, parse, wcagContrast } from 'culori';
import { paletteFor, type BrandColors } from '#theme/palette.ts';

type Token = keyof ReturnType<typeof paletteFor>;

/** WCAG's AA level for text of ordinary size. */
const neededContrast = 4.5;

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

function worstContrast(role: keyof BrandColors, colors: BrandColors) {
  const palette = paletteFor(colors);
  return Math.min(...pairings[role].map(([text, on]) => wcagContrast(palette[text], palette[on])));
}

/** The colour of the same hue that passes with the least change in lightness. */
function nearestReadable(role: keyof BrandColors, colors: BrandColors) {
  const color = oklch(colors[role].trim());
  if (!color) return undefined;
  return Array.from({ length: 501 }, (_, step) => step / 500)
    .toSorted((a, b) => Math.abs(a - color.l) - Math.abs(b - color.l))
    .map((l) => formatHex(clampChroma({ ...color, l }, 'oklch')))
    .find((hex) => worstContrast(role, { ...colors, [role]: hex }) >= neededContrast);
}

/** Each colour that is none, or that would make some text hard to read, with its remedy. */
export function* colorErrors(typed: BrandColors): Generator<[keyof BrandColors, string]> {
  const colors = { ...typed };
  // The dark colour is settled first, since the highlight is read against it.
  for (const role of ['dark', 'highlight', 'accent'] as const) {
    const color = parse(colors[role].trim());
    if (!color || (color.alpha ?? 1) < 1) {
      yield [role, `"${colors[role]}" is not a solid colour. Write it like #1f6f5c.`];
      continue;
    }
    const contrast = worstContrast(role, colors);
    if (contrast >= neededContrast) continue;
    colors[role] = nearestReadable(role, colors) ?? colors[role];
    yield [
      role,
      `with this ${role} colour some text is hard to read: its contrast is ${Math.floor(contrast * 10) / 10}, and ${neededContrast} is needed. The nearest that passes is "${role}: ${colors[role]}".`,
    ];
  }
}
