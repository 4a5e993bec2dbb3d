// In plain YAML a colon in a title is an error, and a hashtag silently ends a caption. Owners write
// both, so each text is put in quotes before the parser sees it. The schema says where a text is
// due, and every line keeps its number.
import { parseDocument } from 'yaml';
import { findKey, inWords, isText, type Shape, traitsOf } from './schema.ts';

type Report = (line: number, message: string) => void;

export const misaligned =
  'this line does not fit with those around it. Write "name: text", starting in the same column as its neighbours. Indent every line of a long text further than its name.';
const ambiguousHashtag =
  'a line that starts with # is left off the page. To make it part of the text above, indent it further than that text’s name. To keep it as a comment, put a space after the #.';
const ambiguousComment =
  'the words after # are read as a comment. To show them, put the whole text in double quotes. To keep the comment, put two spaces before the #.';

/** An editor may indent with tabs, and a phone with spaces that do not break. */
const evenIndent = (line: string) =>
  line.trimEnd().replace(/^[\s\u200b]+/, (indent) => {
    const visible = indent.replaceAll(/[\u200b\ufeff]/g, '');
    return visible.replaceAll('\t', '  ').replaceAll(/./g, ' ');
  });

function partsOf(line = '') {
  const [, indent = '', dash = '', rest = ''] = /^( *)([-–—•](?!-)\s*)?(.*)$/s.exec(line) ?? [];
  const [, , name = '', gap = '', value = ''] =
    /^(["']?)([a-z][\w -]*?)\1 *[:：](\s*)(.*)$/is.exec(rest) ?? [];
  const lead = indent + (dash && '-'.padEnd(Math.max(dash.length, 2)));
  const looksLikeKey = name !== '' && (gap !== '' || value === '');
  return { depth: indent.length, lead, isItem: dash !== '', rest, name, value, looksLikeKey };
}

const isComment = (text: string) => /^\s*#(\s|$)/.test(text);

/** Takes off the quotes around a whole text, straight or curly, and leaves those within it. */
export function unquote(text: string) {
  const quoted = /^[“”„"]((?:[^“”"]|“[^“”]*”)*)[“”"]$|^[‘’']([^‘]*)[’']$/.exec(text);
  return quoted ? (quoted[1] ?? quoted[2] ?? '') : text;
}

function textOf(first: string, more: string[], onDoubt?: () => void) {
  const whole = [first, ...more].join('\n').trim();
  if (/^["']/.test(whole)) {
    const parsed = parseDocument(whole, { schema: 'failsafe' });
    const text: unknown = parsed.errors.length === 0 && parsed.toJS();
    if (typeof text === 'string') return text;
  }
  // Among words, the # of "Hymn # 245" starts no comment.
  const comment = onDoubt ? /(^|\s\s+)#(\s.*)?$|\s#(\s\D.*)?$/ : /(^|\s+)#(\s.*)?$/;
  if (/^\s#\s/.test(comment.exec(first)?.[0] ?? '')) onDoubt?.();
  const lines = [first.replace(comment, ''), ...more].map((line) => line.trim());
  const text = lines.join('\n').trim();
  return /^(~|null)$/.test(text) ? '' : unquote(text);
}

export function asYaml(typed: string, schema: Shape, fail: Report, note: Report) {
  const lines = typed.split('\n').map(evenIndent);
  /** The groups, lists and items that the line is inside. */
  const open: { depth: number; shape?: Shape }[] = [{ depth: -1, shape: schema }];

  /** The first line after the text that starts at `at`, under a name in `column`. */
  function endOfText(at: number, column: number, isBlock: boolean, parent?: Shape, shape?: Shape) {
    let end = at + 1;
    for (; end < lines.length; end += 1) {
      const { depth, name } = partsOf(lines[end]);
      if (lines[end] === '') continue;
      if (depth <= column || (!isBlock && isComment(lines[end] ?? ''))) break;
      // Prose may start a line with "Title:". A setting that slipped to the right looks different.
      const sibling = !isBlock && findKey(parent, name);
      const hasSlipped = sibling && (name === inWords(sibling.key) || depth === column + 1);
      if (sibling && (hasSlipped || !traitsOf(shape).isProse)) fail(end + 1, misaligned);
    }
    return end;
  }

  for (let at = 0; at < lines.length; at += 1) {
    const { depth, lead, isItem, rest, name, looksLikeKey, ...parts } = partsOf(lines[at]);
    if (!isItem && /^(#|$)/.test(rest)) continue;
    const isClosed = (outer = open[0]) =>
      outer && outer.depth >= depth + (isItem && outer.shape?.item ? 1 : 0);
    while (isClosed(open.at(-1))) open.pop();
    if (isItem) open.push({ depth, shape: open.at(-1)?.shape?.item });

    const parent = open.at(-1)?.shape;
    const found = findKey(parent, name);
    const isKey = Boolean(found) || (looksLikeKey && !isText(parent));
    const start = isKey ? `${lead}${name}: ` : lead;
    const value = isKey ? parts.value : rest;
    const shape = isKey ? found?.shape : parent;
    const column = isKey ? lead.length : depth;
    lines[at] = start + value;
    const holdsText = isText(shape) || /^[^#[{]/.test(value);
    if (isKey && !holdsText) open.push({ depth: column, shape });
    if (!holdsText || !(isKey || isItem)) continue;

    const isBlock = /^[|>][\d+-]{0,2}(\s+#.*)?$/.test(value);
    const end = endOfText(at, column, isBlock, parent, shape);
    if (!isBlock) {
      const onDoubt = traitsOf(shape).isWords ? () => note(at + 1, ambiguousComment) : undefined;
      lines[at] = start + JSON.stringify(textOf(value, lines.slice(at + 1, end), onDoubt));
      lines.fill('', at + 1, end);
    }
    if (/^ *(#\p{L}[^\s:]*\s*)+$/u.test(lines[end] ?? '')) fail(end + 1, ambiguousHashtag);
    at = end - 1;
  }
  return lines.join('\n');
}
