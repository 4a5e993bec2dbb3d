import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { distance } from 'fastest-levenshtein';
import { strayEnding } from '#domain/environment.ts';
import { usesDefaults } from './defaults.ts';
import { settingNames } from './production.ts';

/** PowerShell's `>` and Notepad's "Unicode" write UTF-16. */
function decode(bytes: Buffer) {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

const assignment = /^(?:export\s+)?([a-z_]\w*)\s*=(.*)$/i;
/** Curly quotes count too, since a word processor turns straight ones into them. */
const quoted = /^(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|[‘’]([^‘’]*)[‘’])\s*(?:#.*)?$/;

/**
 * Node's own parser and dotenv pass over a line that they cannot read, and a forwarding address
 * that is silently unset loses leads. This one names the line. It never quotes a value.
 */
function parseEnvFile(text: string, path: string) {
  const values = new Map<string, string>();
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const line = typed.replace(/[\u200b\ufeff]/g, '').trim();
    if (!line || line.startsWith('#')) continue;
    const lineError = (what: string) => new Error(`${path}, line ${index + 1}: ${what}.`);

    const [, name, rest = ''] = assignment.exec(line) ?? [];
    if (!name) throw lineError('write each setting as NAME=value, or start the line with #');
    const inQuotes = quoted.exec(rest.trim())?.slice(1).join('');
    if (inQuotes === undefined && /^\s*["'“”‘’]/.test(rest))
      throw lineError(`the quotes around ${name} do not match`);

    const value = inQuotes ?? rest.replace(/\s#.*/, '').trim();
    if (!value) continue;
    const stray = value.includes('://') && strayEnding(value);
    if (stray) throw lineError(`${name} ${stray}`);
    if ((values.get(name) ?? value) !== value) throw lineError(`${name} is set twice. Keep one`);
    values.set(name, value);
  }
  return values;
}

/** The setting that an unknown `name` is probably a typo of, if one is close enough. */
function closestSetting(name: string) {
  if (settingNames.includes(name)) return undefined;
  const typed = name.toUpperCase();
  const edits = (setting: string) => (setting === `VITE_${typed}` ? 1 : distance(typed, setting));
  const [nearest = ''] = settingNames.toSorted((one, other) => edits(one) - edits(other));
  return edits(nearest) <= (nearest.length > 4 ? 2 : 1) ? nearest : undefined;
}

/** Adds the file's settings to `process.env`. What the environment already sets wins. */
export function loadEnvFile(path = '.env', warn = console.error) {
  if (!existsSync(path) || usesDefaults()) return;
  for (const [name, value] of parseEnvFile(decode(readFileSync(path)), path)) {
    const suggestion = closestSetting(name);
    if (suggestion)
      warn(`${path}: ${name} is not a setting, so it is ignored. Did you mean ${suggestion}?`);
    process.env[name] ??= value;
  }
}

/** Sets `name` in `.env`, on the line that it already has or else on a new last one. */
export function saveSetting(name: string, value: string) {
  const text = existsSync('.env') ? decode(readFileSync('.env')) : '';
  const line = `${name}=${value}`;
  const itsLines = new RegExp(`^[^\\w#\\r\\n]*(export\\s+)?${name}[ \\t]*=.*`, 'gm');
  const saved = itsLines.test(text)
    ? text.replace(itsLines, () => line)
    : `${text.trimEnd()}\n${line}\n`.trimStart();
  writeFileSync('.env', saved, { mode: 0o600 });
}
