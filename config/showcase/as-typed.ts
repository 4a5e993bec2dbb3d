// In plain YAML a colon in a title is an error, and a hashtag silently ends a caption. Owners write
// both, so each text is put in quotes before the parser sees it. Every line keeps its number.
import { parseDocument } from 'yaml';
import { groups, canonicalKey } from './keys.ts';

/** An editor may indent with tabs, and a phone with spaces that do not break. */
const evenIndent = (line: string) =>
  line.trimEnd().replace(/^[\s\u200b]+/, (indent) => {
    const visible = indent.replaceAll(/[\u200b\ufeff]/g, '');
    return visible.replaceAll('\t', '  ').replaceAll(/./g, ' ');
  });

function partsOf(line: string) {
  const [, indent = '', dash = '', rest = ''] = /^( *)([-–—•](?!-)\s*)?(.*)$/s.exec(line) ?? [];
  const [, typedKey = '', value = ''] = /^([a-z][\w -]*)[:：]\s*(.*)$/is.exec(rest) ?? [];
  const key = canonicalKey(typedKey);
  const lead = indent + (dash && '-'.padEnd(Math.max(dash.length, 2)));
  return { depth: indent.length, lead, isItem: dash !== '', key, value: key ? value : rest };
}

const isComment = (text: string) => /^\s*#(\s|$)/.test(text);

/** Takes off the quotes around a whole text, straight or curly, and leaves those within it. */
export function unquote(text: string) {
  const quoted = /^[“”„"]((?:[^“”"]|“[^“”]*”)*)[“”"]$|^[‘’']([^‘]*)[’']$/.exec(text);
  return quoted ? (quoted[1] ?? quoted[2] ?? '') : text;
}

function textOf(first: string, more: string[]) {
  const whole = [first, ...more].join('\n').trim();
  if (/^["']/.test(whole)) {
    const parsed = parseDocument(whole, { schema: 'failsafe' });
    const text: unknown = parsed.errors.length === 0 && parsed.toJS();
    if (typeof text === 'string') return text;
  }
  const start = first.replace(/(^|\s+)#(\s.*)?$/, '');
  const lines = [start, ...more].map((line) => line.trim()).join('\n');
  // A text that starts beside its key runs on, as in YAML. One that starts under it keeps its lines.
  const text = start ? lines.replaceAll(/\n(\n*)/g, (_, breaks: string) => breaks || ' ') : lines;
  return /^(~|null)$/.test(text.trim()) ? '' : unquote(text.trim());
}

/**
 * `onAmbiguousLine` is called for a line that could be a comment or the hashtags of the text above
 * it.
 */
export function asYaml(typed: string, onAmbiguousLine: (line: number) => void) {
  const lines = typed.split(/\r\n?|\n/).map(evenIndent);
  for (let at = 0; at < lines.length; at += 1) {
    const { depth, lead, isItem, key, value } = partsOf(lines[at] ?? '');
    const start = key ? `${lead}${key}: ` : lead;
    const isText = key
      ? !groups.includes(key) || /^[^#[{]/.test(value)
      : isItem && /^[^#[{]/.test(value) && !/:(\s|$)/.test(value);
    lines[at] = start + value;
    if (!isText) continue;

    const isBlock = /^[|>][\d+-]{0,2}(\s+#.*)?$/.test(value);
    const continues = (line: string) => {
      const next = partsOf(line);
      const isUnder = next.depth > (key ? lead.length : depth);
      return line === '' || (isUnder && (isBlock || !(next.key || isComment(line))));
    };
    let end = at + 1;
    while (end < lines.length && continues(lines[end] ?? '')) end += 1;
    if (!isBlock) {
      lines[at] = start + JSON.stringify(textOf(value, lines.slice(at + 1, end)));
      lines.fill('', at + 1, end);
    }
    if (/^ *(#\p{L}[^\s:]*\s*)+$/u.test(lines[end] ?? '')) onAmbiguousLine(end + 1);
    at = end - 1;
  }
  return lines.join('\n');
}
