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

async function face(family: string, font: Buffer, text: string, [min, max]: [number, number]) {
  const subset = await subsetFont(font, text, {
    targetFormat: 'woff2',
    variationAxes: { wght: min === max ? min : { min, max } },
  });
  const source = `url(data:font/woff2;base64,${subset.toString('base64')})`;
  return `@font-face{font-family:"${family} First";font-weight:${min} ${max};src:${source}}`;
}

/**
 * The letters of a page's first screen, cut from the real fonts. The first paint needs no font
 * request, and nothing moves when the whole files arrive, whatever fonts the device has.
 */
export async function firstScreenFonts(html: string) {
  const screen = firstScreen(html);
  const wearing = (classes: string) =>
    [...screen.matchAll(new RegExp(`<(\\w+) [^>]*(?:${classes})[^>]*>(?=(.*?)</\\1>)`, 'gs'))]
      .map(([, , inside = '']) => textOf(inside))
      .join('');
  const headings = wearing('textStyle_(?:display|h\\d|figure)|ff_heading');
  const text = textOf(screen) + wearing('textStyle_eyebrow').toUpperCase();
  return (
    (await face('Fraunces', fraunces, headings, [430, 430])) +
    (await face('Figtree', figtree, text, [400, 700]))
  );
}
