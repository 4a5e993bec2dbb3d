import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { defaultHours } from '#domain/booking/hours.ts';
import { readSettings } from '#server/settings.ts';
import { portSetting } from './listen.ts';
import { embeddedFolder } from './local-database.ts';

/** A shell turns `~` into the home folder, but nothing does so for a line of `.env`. */
function dataFolderAt(typed: string) {
  const literal = resolve(typed);
  const meant = resolve(typed.replace(/^~(?=$|[\\/])/, homedir));
  if (meant === literal || !existsSync(embeddedFolder(literal))) return meant;
  console.error(
    `Using ${literal}, where an earlier version put your leads. To keep them in your home folder, stop the server and move that folder to ${meant}.`,
  );
  return literal;
}

/** The functions' settings and the local server's own. A malformed one throws, by name. */
export function localSettings() {
  const { settings, problems } = readSettings(process.env);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  // A slip in booking-settings.ts stops the command here, not a visitor's booking later.
  defaultHours();
  return {
    settings,
    port: portSetting('PORT', 3000),
    host: process.env.HOST?.trim() || '127.0.0.1',
    dataDir: dataFolderAt(process.env.DATA_DIR?.trim() || '.data'),
  };
}
