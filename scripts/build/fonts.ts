// Each page embeds a subset of the fonts, with the letters of its first screen. Its first paint then
// waits for no font, which saves a slow phone about 200 ms, and no text moves when the fonts arrive.
import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const fontFile = (name: string) =>
  readFile(`node_modules/@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`);

const [fraunces, figtree] = await Promise.all([fontFile('fraunces'), fontFile('figtree')]);

/** About as much text as a large first screen holds, the bar included. */
const firstScreenLength = 900;

const textOf = (html: string) => html.replaceAll(/<[^>]*>/g, '').replaceAll('&#x27;', "'");

function firstScreen(html: string) {
  let length = 0;
  const pieces = html.slice(html.indexOf('<body')).split(/(?=<(?:h\d|p|li)\b)/);
  return pieces
    .filter((piece) => (length += textOf(piece).length) - textOf(piece).length < firstScreenLength)
    .join('');
}

type Face = { family: string; font: Buffer; text: string; weights: [min: number, max: number] };

async function cut({ family, font, text, weights: [min, max] }: Face, files: string[]) {
  const options = {
    targetFormat: 'woff2',
    variationAxes: { wght: min === max ? min : { min, max } },
    // Browsers apply these features by default. Any other would add alternate letters to the cut.
    keepFeatures: ['kern', 'liga', 'calt', 'ccmp', 'rvrn', 'mark'],
  } as const;
  const letters = (await subsetFont(font, text, options)).toString('base64');
  return [
    family,
    `${min} ${max}`,
    letters,
    files.find((file) => file.includes(family.toLowerCase())),
  ];
}

/**
 * A script installs the letters, because a `data:` address in CSS would load after the first frame.
 * It then fetches the whole fonts and swaps both in at once, so the page is laid out again only once.
 */
const install = (faces: unknown[]) =>
  `{
  const whole = ${JSON.stringify(faces)}.map(([family, weight, text, file]) => {
    const bytes = Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (c) => c.charCodeAt());
    const first = new FontFace(family, bytes, { weight });
    document.fonts.add(first);
    return [first, new FontFace(family, 'url(' + file + ')', { weight: '100 900' })];
  });
  new Promise((resolve) => {
    addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => setTimeout(resolve)));
  }).then(async () => {
    await Promise.allSettled(whole.map(([, face]) => face.load()));
    for (const [first, face] of whole) {
      document.fonts.delete(first);
      document.fonts.add(face);
    }
  });
}`;

/** The inline script for one page. `files` are the addresses of the whole fonts. */
export async function fontScript(html: string, files: string[]) {
  const screen = firstScreen(html);
  const wearing = (classes: string) =>
    [...screen.matchAll(new RegExp(`<(\\w+) [^>]*(?:${classes})[^>]*>(?=(.*?)</\\1>)`, 'gs'))]
      .map(([, , inside = '']) => textOf(inside))
      .join('');
  const headings = wearing('textStyle_(?:display|h\\d|figure)|ff_heading');
  const text = `abcdefghijklmnopqrstuvwxyz${textOf(screen)}${wearing('textStyle_eyebrow').toUpperCase()}`;
  return install([
    await cut({ family: 'Fraunces', font: fraunces, text: headings, weights: [430, 430] }, files),
    await cut({ family: 'Figtree', font: figtree, text, weights: [400, 700] }, files),
  ]);
}
