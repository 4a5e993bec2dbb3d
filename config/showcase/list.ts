import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { agencyFile, readAgency } from '#config/agency/settings-file.ts';
import { usesDefaults } from '#config/defaults.ts';
import { addressOf, sampleNames } from './names.ts';
import { isSettingsFile, readSettings, type Settings } from './settings-file.ts';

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

/** The desk asks often, and parsing hundreds of files would hold it up. */
const known = new Map<string, { changedAt: number; settings?: Settings }>();

function settingsIn(folder: string) {
  const name = readdirSync(folder).find(isSettingsFile);
  if (!name) return undefined;
  const file = join(folder, name);
  const changedAt = statSync(file).mtimeMs;
  if (known.get(file)?.changedAt !== changedAt)
    known.set(file, { changedAt, settings: readSettings(file, { errors: [], notes: [] }) });
  return known.get(file)?.settings;
}

/** Every showcase. Mistakes in one are the build's to report. */
export function listShowcases(root = 'showcases') {
  return pageNames(root).map((name) => {
    const { church = name, lead } = settingsIn(join(root, name)) ?? {};
    return { name, church, address: addressOf(name), lead };
  });
}
