// The one reader of the YAML that an owner types: agency.yaml and showcase.yaml.
import { closest, distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { atLine, type Messages } from '#config/messages.ts';
import { readText } from '#config/text-file.ts';
import { asYaml, misaligned } from './as-typed.ts';
import { findKey, hasKey, inWords, isText, type Shape, traitsOf, type Value } from './schema.ts';

type Group = Record<string, unknown>;

/** The first line of a text, or of a group or list of them. */
function firstLine(read: unknown): number {
  if (typeof read !== 'object' || read === null) return Infinity;
  return 'line' in read ? Number(read.line) : Math.min(...Object.values(read).map(firstLine));
}

function unknownKey(name: string, shape: Shape, schema: Shape) {
  const allowed = Object.keys(shape.entries ?? {}).map(inWords);
  const nearest = closest(name.toLowerCase(), allowed);
  const choices = `Here you can set: ${allowed.join(', ')}.`;
  if (hasKey(schema, name)) return `"${name}" does not belong here. Check its indent. ${choices}`;
  return distance(name.toLowerCase(), nearest) <= Math.max(2, nearest.length / 4)
    ? `"${name}" is not a setting. Did you mean "${nearest}"?`
    : `"${name}" is not a setting. ${choices}`;
}

/** Undefined if the file has a mistake. Each goes to `messages`, with its line and its remedy. */
export function readYaml<Schema extends Shape>(file: string, schema: Schema, messages: Messages) {
  const typed = readText(file, messages);
  if (typed === undefined) return undefined;
  const errors = new Map<number, string>();
  const fail = (line: number, message: string) =>
    void (errors.has(line) || errors.set(line, message));
  const note = (line: number, message: string) => messages.notes.push(atLine(file, line, message));

  const lineCounter = new LineCounter();
  // Under this schema 9:30, No and 007 all stay as they were typed.
  const options = { schema: 'failsafe', uniqueKeys: false, lineCounter } as const;
  const document = parseDocument(asYaml(typed, schema, fail, note), options);
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const lineOf = (node: unknown) => lineAt(isNode(node) ? node.range?.[0] : 0);

  function readValue(node: unknown, shape: Shape, earlier: Value | undefined, key: string) {
    const line = lineOf(node);
    if (node !== null && !isScalar(node)) return fail(line, `write a text after "${key}:".`);
    const text = String(node?.value ?? '').trim();
    if (text && earlier?.text && earlier.text !== text) {
      const remedy = 'Keep one. In a list, start each new entry with a dash.';
      fail(line, `"${key}" is set on line ${earlier.line} too. ${remedy}`);
    }
    if (text) return { text, line };
    return earlier ?? (traitsOf(shape).keepsBlank ? { text, line } : undefined);
  }

  function readGroup(node: unknown, shape: Shape, group: Group = {}) {
    function set(name: string, value: unknown, line: number) {
      const found = findKey(shape, name);
      if (!found) return fail(line, unknownKey(name, shape, schema));
      const result = read(value, found.shape, group[found.key], inWords(found.key));
      if (result) group[found.key] = result;
    }
    const [first = ''] = Object.keys(shape.entries ?? {});
    if (isMap(node)) for (const { key, value } of node.items) set(String(key), value, lineOf(key));
    else if (isScalar(node) && shape !== schema) set(first, node, lineOf(node));
    else if (node !== null && !(isScalar(node) && !node.value)) fail(lineOf(node), misaligned);
    return group;
  }

  /** A key that is given twice adds to what it had, so an owner can type under a template. */
  function read(node: unknown, shape: Shape, earlier: unknown, key: string): unknown {
    if (isText(shape)) return readValue(node, shape, earlier as Value | undefined, key);
    const { item } = shape;
    if (!item) return readGroup(node, shape, earlier as Group | undefined);
    const items = (isSeq(node) ? node.items : [node]).map((one) => read(one, item, undefined, key));
    return [earlier ?? [], items.filter((one) => firstLine(one) < Infinity)].flat();
  }

  const [unreadable] = document.errors;
  if (unreadable && errors.size === 0) fail(lineAt(unreadable.pos[0]), misaligned);
  const contents = errors.size === 0 && readGroup(document.contents, schema);
  // A misspelt key would be reported again as a missing one.
  const result = errors.size === 0 && v.safeParse(schema, contents, { abortPipeEarly: true });
  for (const { path = [], message } of (result && result.issues) || []) {
    // The issue's own values may have been turned into plain texts, which have no line.
    let at: unknown = contents;
    const lines = path.map(({ key }) => firstLine((at = Reflect.get(Object(at), String(key)))));
    const near = lines.findLast((line) => line < Infinity);
    fail(near ?? 1, message);
  }
  for (const [line, message] of [...errors].toSorted(([one], [other]) => one - other))
    messages.errors.push(atLine(file, line, message));
  return result && result.success ? result.output : undefined;
}
