import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { defaultHours } from '#domain/booking/hours.ts';
import type { Environment } from '#domain/environment.ts';
import { readSettings, type Settings } from '#server/settings.ts';
import { embeddedFolder } from './database/embedded.ts';
import { isPublished } from './disk.ts';
import { portSetting } from './listen.ts';
import { previewEnvironment, projectOf, sideOf, type Purpose } from '#config/production.ts';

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

/** Whether the embedded database is a real site's, with emails and forwards that must go out. */
const isEmbeddedLive = (environment: Environment) =>
  sideOf('local', environment) === 'self-hosted' &&
  Object.entries(environment).some(
    ([name, value]) => /^(SMTP|FORWARD\w*)_URL$/.test(name) && value?.trim(),
  );

/** A database of the owner's own may hold real visitors' emails, which a catcher would swallow. */
export const catchesMail = ({ SMTP_URL, DATABASE_URL }: Settings) => !SMTP_URL && !DATABASE_URL;

/** The side that a command works on, with that side's settings. A malformed one throws, by name. */
export function localSettings(purpose: Purpose) {
  const side = sideOf(purpose);
  const isPreview = side === 'preview';
  const { settings, settingErrors } = readSettings(
    isPreview ? previewEnvironment(process.env) : process.env,
  );
  if (settingErrors.length > 0) throw new Error(settingErrors.join('\n'));
  // Throws now if booking-settings.ts is invalid, rather than during a visitor's booking.
  defaultHours();
  const dataDir = dataFolderAt(process.env.DATA_DIR?.trim() || '.data');
  if (isPublished(dataDir))
    throw new Error(`DATA_DIR (${dataDir}) would be published with the site. Name another folder.`);
  return {
    side,
    project: projectOf(process.env),
    settings,
    port: portSetting('PORT', 3000),
    host: process.env.HOST?.trim() || '127.0.0.1',
    // A preview's mail catcher would swallow the real site's waiting emails.
    dataDir: isPreview && isEmbeddedLive(process.env) ? join(dataDir, 'preview') : dataDir,
  };
}

export type LocalSettings = ReturnType<typeof localSettings>;
