// Normalises what people type or paste. Each function is idempotent, so the server can safely
// repeat what the browser has done.

const invisible = String.raw`\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff`;
const fromFirstToLastVisible = new RegExp(`[^\\s${invisible}](?:.*[^\\s${invisible}])?`, 's');
const everyInvisible = new RegExp(`[${invisible}]`, 'g');
const mediaEnding = String.raw`\.(mp[34]|mpe?g|m4[av]|m2?ts|mkv|avi|wm[av]|webm|mov|flv|3gp|vob|mxf|og[gv]|wav|aac|flac)`;
const mediaFile = new RegExp(`${mediaEnding}$`, 'i');
const anyFile = new RegExp(
  `(${mediaEnding}|\\.(docx?|pptx?|pdf|txt|rtf|odt|pages|key|zip|jpe?g|png|heic))\\W{0,3}$`,
  'i',
);
const restOfFileName = new RegExp(`^ [^:/?]*?${mediaEnding}([?#]\\S*)?(?=\\s|$)`, 'i');

/** Postgres can hold neither a NUL nor half of a surrogate pair. */
export function normalizeText(typed: string): string {
  const text = typed
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .replace(/\p{Cs}/gu, '\ufffd')
    .normalize('NFC');
  return fromFirstToLastVisible.exec(text)?.[0] ?? '';
}

export const normalizeLine = (typed: string) => normalizeText(typed).replace(/[\n\t]+/g, ' ');

const normalizeAddress = (typed: string) => normalizeLine(typed.replace(everyInvisible, ''));

/** Chinese, Japanese and Korean keyboards type wide letters and their own full stop. */
const narrowed = (typed: string) =>
  typed.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')).replace(/[。｡]/g, '.');

export function normalizeEmail(typed: string): string {
  const text = normalizeAddress(narrowed(typed));
  const [, shownName = '', bracketed] = /^([^<>]*)<([^<>]*)>[.,;]?$/.exec(text) ?? [];
  const namesOneAddress = bracketed && (!shownName.includes('@') || shownName.includes(bracketed));
  const address = (namesOneAddress ? bracketed.trim() : text)
    .replace(/^mailto: ?([^?]*).*/i, '$1')
    .replace(/[.,;]$/, '');
  const domainStart = address.indexOf('@') + 1;
  return address.slice(0, domainStart) + address.slice(domainStart).toLowerCase();
}

export const isLocalFile = (text: string) =>
  /^["']?([a-z]:[\\/]|file:|\\\\|~?\/[^/])/i.test(text) ||
  (!text.includes('/') && anyFile.test(text));

/** The web address that `word` spells, with or without its `https://`. */
export function webAddress(word: string): string | undefined {
  const hasScheme = /^https?:\/\//i.test(word);
  if (!hasScheme && !/^(\/\/)?[^:@/\s]+(:\d+)?([/?#].*)?$/.test(word)) return undefined;
  try {
    const url = new URL(hasScheme ? word : `https://${word}`);
    return /^([\w-]+\.)+[a-z][a-z\d-]+\.?$|^[\d.]+$/.test(url.hostname) &&
      (hasScheme || /[a-z]/.test(url.hostname))
      ? url.href
      : undefined;
  } catch {
    return undefined;
  }
}

/** Without `https://` or `www.`, only a path tells a link from words like "St.Mary". */
export const linksIn = (text: string) =>
  text.match(/(?<![\w/=])(https?:\/\/|www\.)[^\s<>"“”«»]+/gi) ??
  text.match(/(?<![^\s<"“‘'«(])([\w-]+\.)+[a-z]{2,}\/[^\s<>"“”«»]*/gi) ??
  [];

/** The one link in what a share button copied. With several there is no telling which is meant. */
function linkIn(text: string): string {
  const [link = text.replace(/^["“‘'(]/, ''), another] = linksIn(text);
  if (another) return '';
  // An address may end in a file name that has spaces in it.
  const mayContinue = !link.includes('?') && !mediaFile.test(link);
  const [rest = ''] =
    (mayContinue && restOfFileName.exec(text.slice(text.indexOf(link) + link.length))) || [];
  // A closing bracket stays if the link opened it.
  return (link + rest).replace(/([.,;:!?"”’'…]|(?<!\([^)]*)\)){1,9}$/, '');
}

export function normalizeLink(typed: string): string {
  const text = normalizeAddress(typed);
  return isLocalFile(text) ? text : (webAddress(linkIn(text)) ?? text);
}

const letterCount = (text: string) => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

/** The part of an email or link answer that is used, when other words stand beside it. */
export function partUsed(field: string, typed: string): string | undefined {
  if (field !== 'email' && field !== 'videoUrl') return undefined;
  const text = normalizeAddress(typed);
  const [part, normalized] =
    field === 'email'
      ? [normalizeEmail(text), normalizeEmail(text)]
      : [linkIn(text), normalizeLink(text)];
  return normalized !== text && letterCount(part) < letterCount(text) ? normalized : undefined;
}
