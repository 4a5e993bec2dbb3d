import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { usesDefaults } from '#config/defaults.ts';
import { addressOf, sampleNames } from './names.ts';
import { isSettingsFile, readSettings } from './settings-file.ts';

/** A folder whose name starts with `_` is put aside: it keeps its files and has no page. */
export const folderNames = (root: string) =>
  (existsSync(root) ? readdirSync(root) : [])
    .filter((name) => !/^[._]/.test(name) && statSync(join(root, name)).isDirectory())
    .filter((name) => !usesDefaults() || sampleNames.includes(name))
    .toSorted();

/** Every showcase folder. Mistakes in one are the build's to report. */
export function listShowcases(root = 'showcases') {
  return folderNames(root).map((name) => {
    const file = readdirSync(join(root, name)).find(isSettingsFile);
    const settings = file ? readSettings(join(root, name, file), { errors: [], notes: [] }) : undefined;
    return { name, church: settings?.church ?? name, address: addressOf(name) };
  });
}
