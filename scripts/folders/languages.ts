// The language that a subtitle file's name gives, as a BCP 47 tag.
import { normalizeName } from './folder.ts';

const namesIn = (type: 'language' | 'region', locale = 'en') =>
  new Intl.DisplayNames(locale, { type, fallback: 'none', languageDisplay: 'standard' });

export const languageName = (tag: string) => namesIn('language').of(tag);

const alphabet = [...'abcdefghijklmnopqrstuvwxyz'];
const pairs = alphabet.flatMap((first) => alphabet.map((second) => first + second));
const canonical = (code: string) => Intl.getCanonicalLocales(code).join();

/** A name as words with a space on each side, so that one name can be looked for in another. */
const spaced = (text = '') =>
  ` ${normalizeName(text)
    .match(/[\p{L}\p{M}\d]+/gu)
    ?.join(' ')} `;

function vocabulary() {
  const [english, places] = [namesIn('language'), namesIn('region')];
  const codes = [...pairs, 'fil', 'yue', 'hmn', 'ceb'].filter((code) => english.of(code));
  const languages = [
    ...codes.flatMap((code) =>
      [english.of(code), namesIn('language', code).of(code)].map((name) => [name, canonical(code)]),
    ),
    ...Object.entries({ Mandarin: 'zh', Tagalog: 'fil', Farsi: 'fa', Bengali: 'bn' }),
  ];
  const variants = [
    ...[...pairs, '419'].map((code) => [places.of(code.toUpperCase()), code]),
    ...Object.entries({
      Simplified: 'Hans',
      Traditional: 'Hant',
      Brazilian: 'BR',
      US: 'US',
      UK: 'GB',
    }),
  ];
  const table = (rows: (string | undefined)[][]) =>
    rows.flatMap(([name, code]) => (name && code ? { name: spaced(name), code } : []));
  return { languages: table(languages), variants: table(variants) };
}

let known: ReturnType<typeof vocabulary> | undefined;

/** `Spanish`, `español`, `Hope.es` and `spa` give `es`, and `Portuguese (Brazil)` gives `pt-BR`. */
export function languageIn(name: string) {
  known ??= vocabulary();
  const words = spaced(name);
  const lastIn = (table: { name: string; code: string }[]) =>
    table
      .filter((row) => words.includes(row.name))
      .toSorted((one, other) => words.lastIndexOf(one.name) - words.lastIndexOf(other.name))
      .at(-1)?.code;
  const named = lastIn(known.languages);
  if (named) return canonical([named, lastIn(known.variants) ?? []].flat().join('-'));

  // In `pt-BR` the language comes first, and `br` alone would be Breton. Three letters are a code
  // only when they are all there is, since so many are also words.
  const tag = /(?:^|[\s._-])([a-z]{2}(?:[_-](?:[a-z]{2}|han[st]|419))?)$|^[\s._-]*([a-z]{3})$/i;
  const [, short, long] = tag.exec(name) ?? [];
  const code = (short ?? long)?.replace('_', '-');
  return code && languageName(code) ? canonical(code) : undefined;
}
