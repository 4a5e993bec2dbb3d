import type { Subtitles } from '#content/videos/entry.ts';
import { extensionOf, type File, type Folder, normalizeName } from './folder.ts';
import { addressFor } from './sources.ts';

const nameOf = (code: string, locale = 'en') =>
  new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' }).of(code);

const alphabet = [...'abcdefghijklmnopqrstuvwxyz'];
let languages: Map<string, string> | undefined;

/** `es`, `Spanish` and `español` all give `es`. */
function codeFor(word: string) {
  languages ??= new Map(
    alphabet
      .flatMap((first) => alphabet.map((second) => first + second))
      .filter((code) => nameOf(code))
      .flatMap((code) => [code, nameOf(code), nameOf(code, code)].map((name) => [name, code]))
      .map(([name = '', code = '']) => [
        normalizeName(name),
        Intl.getCanonicalLocales(code).join(),
      ]),
  );
  return languages.get(word);
}

/** A browser plays only WebVTT, which is SubRip with a heading and a dot in each time. */
const asWebVtt = (subRip: string) =>
  `WEBVTT\n\n${subRip.replaceAll(/^.*-->.*$/gm, (times) => times.replaceAll(',', '.'))}\n`;

/** The language is whatever the file's name adds to its video's. With none, it is English. */
export function subtitlesFrom(folder: Folder, file: File, videoStem = ''): Subtitles {
  const added = normalizeName(file.stem).replace(normalizeName(videoStem), '');
  const words = added.match(/\p{L}[\p{L}\p{M}]*/gu) ?? ['en'];
  const named = words.findLast((word) => word.length > 2 && codeFor(word));
  // In `pt-BR` the language comes first, and `br` alone would be Breton.
  const short = /(?:^|[\s._-])([a-z]{2})(?:[_-][a-z]{2,4})?$/.exec(added)?.[1];
  const language = codeFor(named ?? short ?? (added ? '' : 'en'));
  const address = addressFor(folder, file);
  const track =
    extensionOf(file.name) === 'srt'
      ? folder.publish(file.stem, 'vtt', { text: asWebVtt(folder.textIn(file) ?? '') })
      : address;
  const label =
    (language && nameOf(language)) ||
    words.join(' ').replace(/^./u, (first) => first.toUpperCase());
  return { language, label, track, file: address };
}
