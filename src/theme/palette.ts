import { clampChroma, formatHex, oklch } from 'culori';
import { colors as brandColors, originalColors as original } from '#content/colors.ts';

export type BrandColors = typeof original;

/**
 * Gives a shade the same relation to the brand's colour that it has to the original one. It follows
 * only half of a change in lightness, so that it runs neither to black nor to white.
 */
export function shadeOf(role: keyof BrandColors, shade: string, chosen = brandColors, share = 0.5) {
  const [own, from, to] = [shade, original[role], chosen[role].trim()].map((hex) => oklch(hex));
  if (!own || !from || !to) return shade;
  if (shade === original[role]) return formatHex(to);
  if (formatHex(to) === original[role]) return shade;
  const l = own.l + (to.l - from.l) * share;
  const c = own.c * Math.min(to.c / from.c, 1);
  const h = (own.h ?? 0) + (to.h ?? 0) - (from.h ?? 0);
  return formatHex(clampChroma({ mode: 'oklch', l: Math.min(l, 1), c, h }, 'oklch'));
}

/**
 * Every shade is written as it suits the original colours. `night`, `gold` and `ruby` are the
 * brand's three, named after those.
 */
export function paletteFor(chosen: BrandColors) {
  const dark = (shade: string) => shadeOf('dark', shade, chosen);
  const highlight = (shade: string) => shadeOf('highlight', shade, chosen);
  const accent = (shade: string) => shadeOf('accent', shade, chosen);
  // Text and borders take only the dark colour's tint, so that they keep their contrast.
  const grey = (shade: string) => shadeOf('dark', shade, chosen, 0);
  return {
    night: dark(original.dark),
    dusk: dark('#1e1a3c'),
    twilight: dark('#332c63'),
    dimAura: dark('#361d54'),
    aura: dark('#43205f'),
    brightAura: dark('#4a2266'),
    ink: grey('#1b1733'),
    muted: grey('#5b5670'),
    edge: grey('#8d869c'),
    haze: grey('#bdb8d6'),
    gold: highlight(original.highlight),
    glow: highlight('#f8d27f'),
    ember: highlight('#f2964b'),
    ruby: accent(original.accent),
    rose: accent('#dd5a6c'),
    // The rest are the same for every brand.
    paper: '#fbf7ef',
    sand: '#f2eadb',
    line: '#e2d7c2',
    white: '#ffffff',
    cobalt: '#2a49b0',
    teal: '#146a70',
    violet: '#57308f',
    error: '#b42318',
    errorOnDark: '#ff9db1',
  };
}

export const palette = paletteFor(brandColors);
