import { resolve } from 'node:path';
import { readSettings } from '#server/settings.ts';

/** The functions' settings and the local server's own. A malformed one throws, by name. */
export function localSettings() {
  const { settings, problems } = readSettings(process.env);
  const port = process.env.PORT?.trim() || '3000';
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    problems.push('PORT must be a whole number from 0 to 65535.');
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return {
    settings,
    port: Number(port),
    host: process.env.HOST?.trim() || '127.0.0.1',
    dataDir: resolve(process.env.DATA_DIR?.trim() || '.data'),
  };
}
