import { existsSync, readFileSync } from 'node:fs';

/** Reads the plain rules of a Netlify or Cloudflare Pages `_redirects` file: from, then to. */
export function readRedirectsFile(file: string): Record<string, string> {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const rules = [...text.matchAll(/^(\/\S*)[ \t]+(\/\S*)/gm)];
  // The first rule for an address wins.
  return Object.fromEntries(rules.toReversed().map(([, from, to]) => [from, to]));
}
