import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { agencyFile, readAgency } from '#config/agency/settings-file.ts';
import { usesDefaults } from '#config/defaults.ts';
import { addressOf, sampleNames } from './names.ts';
import { isSettingsFile, readSettings } from './settings-file.ts';

/** A folder whose name starts with `_` is put aside: it keeps its files and has no page. */
export const folderNames = (root: string) =>
  (existsSync(root) ? readdirSync(root) : [])
    .filter((name) => !/^[._]/.test(name) && statSync(join(root, name)).isDirectory())
    .filter((name) => !usesDefaults() || sampleNames.includes(name))
    .toSorted();

/** The folders that get a page: all of them, unless agency.yaml turns the samples off. */
export function pageNames(root = 'showcases') {
  const file = agencyFile();
  const { samplePages = true } = (file && readAgency(file, { errors: [], notes: [] })) || {};
  return folderNames(root).filter((name) => samplePages || !sampleNames.includes(name));
}

/** Every showcase. Mistakes in one are the build's to report. */
export function listShowcases(root = 'showcases') {
  return pageNames(root).map((name) => {
    const file = readdirSync(join(root, name)).find(isSettingsFile);
    const settings = file
      ? readSettings(join(root, name, file), { errors: [], notes: [] })
      : undefined;
    return { name, church: settings?.church ?? name, address: addressOf(name) };
  });
}
