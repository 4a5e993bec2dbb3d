import { readFileSync } from 'node:fs';
import { closest, distance } from 'fastest-levenshtein';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { asYaml } from './as-typed.ts';
import { canonicalKey, keys, lists } from './keys.ts';

/** A text, and the line that a message about it names. */
export type Value = { text: string; line: number };
type Values<Level extends keyof typeof keys> = Partial<Record<(typeof keys)[Level][number], Value>>;
export type Piece = Values<'piece'>;
export type ListName = (typeof lists)[number] | 'thumbnails';
export type Settings = {
  page: Values<'page'>;
  sermon: Values<'sermon'>;
  lists: Record<ListName, Piece[]>;
};

/** Notepad adds `.txt` to a name without showing it. */
export const isSettingsFile = (name: string) => /^showcase\.ya?ml(\.txt)?$/i.test(name);

/** Reads a file that an owner typed. If it is not UTF-8, `report` gets the first bad line. */
export function readText(file: string, report: (line: number, message: string) => void) {
  const text = new TextDecoder().decode(readFileSync(file));
  const unreadable = text.split('\n').findIndex((line) => /\ufffd|\0/.test(line));
  if (unreadable === -1) return text.normalize().replaceAll(/\r\n?/g, '\n');
  report(
    unreadable + 1,
    'some letters cannot be read. Use Save As, and choose plain text with the encoding UTF-8.',
  );
  return undefined;
}

const ambiguousHashtag =
  'a line that starts with # is left off the page. To make it part of the text above, indent it further than that text’s name. To keep it as a comment, put a space after the #.';
const misaligned =
  'this line does not fit with those around it. Write "name: text", starting in the same column as its neighbours. Indent every line of a long text further than its name.';

/** Reads a `showcase.yaml`. Each mistake goes to `report`, with its line and its remedy. */
export function readSettings(file: string, report: (line: number, message: string) => void) {
  const settings: Settings = {
    page: {},
    sermon: {},
    lists: {
      thumbnails: [],
      shorts: [],
      pictures: [],
      announcements: [],
      reminders: [],
      podcast: [],
      documents: [],
    },
  };
  const typed = readText(file, report);
  if (typed === undefined) return undefined;
  const lineCounter = new LineCounter();
  const yaml = asYaml(typed, (line) => report(line, ambiguousHashtag));
  // Under this schema 9:30, No and 007 all stay as they were typed.
  const document = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false, lineCounter });
  const lineOf = (node: unknown) =>
    lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;

  const [error] = document.errors;
  if (error) {
    report(lineCounter.linePos(error.pos[0]).line, misaligned);
    return undefined;
  }

  function refuseKey(name: string, allowed: readonly string[], line: number) {
    const nearest = closest(name.toLowerCase(), allowed);
    const choices = `Here you can set: ${allowed.join(', ')}.`;
    if (canonicalKey(name))
      report(line, `"${name}" does not belong here. Check its indent. ${choices}`);
    else if (distance(name.toLowerCase(), nearest) <= 2)
      report(line, `"${name}" is not a setting. Did you mean "${nearest}"?`);
    else report(line, `"${name}" is not a setting. ${choices}`);
  }

  function readInto(
    values: Partial<Record<string, Value>>,
    node: unknown,
    texts: readonly string[],
    inner: readonly ('sermon' | ListName)[] = [],
  ) {
    function set(key: string, value: unknown, line: number) {
      if (value !== null && !isScalar(value)) return report(line, `write a text after "${key}:".`);
      const text = String(value?.value ?? '').trim();
      const earlier = values[key];
      if (text && earlier && earlier.text !== text) {
        const remedy = 'Keep one. In a list, start each new piece with a dash.';
        report(line, `"${key}" is set on line ${earlier.line} too. ${remedy}`);
      } else if (text) values[key] = { text, line };
    }

    if (isScalar(node) && texts.includes('file')) return set('file', node, lineOf(node));
    if (!isMap(node)) return node === null ? undefined : report(lineOf(node), misaligned);
    for (const pair of node.items) {
      const [name, line] = [String(pair.key), lineOf(pair.key)];
      const key = canonicalKey(name) ?? '';
      const group = inner.find((one) => one === key);
      if (texts.includes(key)) set(key, pair.value, line);
      else if (group === 'sermon')
        readInto(settings.sermon, pair.value, keys.sermon, ['thumbnails']);
      else if (group) readList(settings.lists[group], pair.value);
      else refuseKey(name, [...texts, ...inner], line);
    }
  }

  function readList(pieces: Piece[], node: unknown) {
    for (const item of isSeq(node) ? node.items : [node]) {
      const piece: Piece = {};
      readInto(piece, item, keys.piece);
      if (Object.keys(piece).length > 0) pieces.push(piece);
    }
  }

  readInto(settings.page, document.contents, keys.page, ['sermon', ...lists]);
  return settings;
}
