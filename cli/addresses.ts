import { existsSync, readFileSync } from 'node:fs';

export const functionsPath = '/functions/v1';

/**
 * A path without what typing and pasting add: capitals, `.html`, a last slash or punctuation.
 * The build copies this function's text into every page, so it can use nothing outside itself.
 */
export const tidyPath = (path: string) =>
  path
    .toLowerCase()
    // A browser gives spaces, quotation marks and dashes percent-encoded, and Hono decodes them.
    .replace(
      /([/.,;:!)\]*'"> \xa0\xbb\u2000-\u206f]|%2[0-2]|%3e|%c2%(a0|bb)|%e2%8[01]%..){1,5}$/,
      '',
    )
    .replace(/(\/index)?(\.html?)?$/, '') || '/';

/** Reads the plain rules of a Netlify or Cloudflare Pages `_redirects` file: from, then to. */
export function readRedirectsFile(file: string): Record<string, string> {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const rules = [...text.matchAll(/^(\/\S*)[ \t]+(\/\S*)/gm)];
  return Object.fromEntries(rules.map(([, from, to]) => [from, to]));
}
