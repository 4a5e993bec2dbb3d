// Each page embeds a subset of the fonts, with the letters of its first screen. Its first paint then
// waits for no font, which saves a slow phone about 200 ms, and no text moves when the fonts arrive.
import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { FontSubset } from '#scripts/inline/fonts.ts';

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

async function subset({ family, font, text, weights: [min, max] }: Face, files: string[]) {
  const options = {
    targetFormat: 'woff2',
    variationAxes: { wght: min === max ? min : { min, max } },
    // Browsers apply these features by default. Any other would add alternate glyphs to the subset.
    keepFeatures: ['kern', 'liga', 'calt', 'ccmp', 'rvrn', 'mark'],
  } as const;
  return {
    family,
    weight: `${min} ${max}`,
    base64: (await subsetFont(font, text, options)).toString('base64'),
    wholeFile: files.find((file) => file.includes(family.toLowerCase())),
  } satisfies FontSubset;
}

/** The fonts of one page's first screen. `files` are the addresses of the whole fonts. */
export async function fontSubsets(html: string, files: string[]) {
  const screen = firstScreen(html);
  const textWithClass = (classes: string) =>
    [...screen.matchAll(new RegExp(`<(\\w+) [^>]*(?:${classes})[^>]*>(?=(.*?)</\\1>)`, 'gs'))]
      .map(([, , inside = '']) => textOf(inside))
      .join('');
  const headings = textWithClass('textStyle_(?:display|h\\d|figure)|ff_heading');
  // The browser writes its own words too, such as a date field's mm/dd/yyyy.
  const text = `abcdefghijklmnopqrstuvwxyz/${textOf(screen)}${textWithClass('textStyle_eyebrow').toUpperCase()}`;
  return [
    await subset(
      { family: 'Fraunces', font: fraunces, text: headings, weights: [430, 430] },
      files,
    ),
    await subset({ family: 'Figtree', font: figtree, text, weights: [400, 700] }, files),
  ];
}
