import { existsSync, readFileSync } from 'node:fs';

type Rule = { paths: RegExp; headers: [string, string][] };

function pathPattern(line: string) {
  const escaped = line.replace(/[.+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`^${escaped.replaceAll('*', '.*').replace(/:\w+/g, '[^/]+')}$`);
}

/** Reads a Netlify or Cloudflare Pages `_headers` file into a look-up from a path to its headers. */
export function readHeadersFile(file: string) {
  const rules: Rule[] = [];
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  for (const line of lines.map((text) => text.trim())) {
    const [, name, value] = /^([\w-]+):\s*(.+)/.exec(line) ?? [];
    if (/^(\/|https:\/\/)/.test(line)) rules.push({ paths: pathPattern(line), headers: [] });
    else if (name && value) rules.at(-1)?.headers.push([name, value]);
  }
  // Both hosts join the values of a header that several rules set, as Headers does.
  return (path: string) =>
    new Headers(rules.flatMap((rule) => (rule.paths.test(path) ? rule.headers : [])));
}
