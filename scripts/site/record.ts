import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ChurchPage } from '#config/showcase/page-list.ts';
import type { Site } from '#scripts/pages/page.ts';

export type BuildRecord = {
  site: Site;
  /** The showcases that have a page. One with no `stamp` is built again at the next chance. */
  showcases: Record<string, { stamp?: string; page?: ChurchPage }>;
};

export const readRecord = (folder: string): BuildRecord =>
  JSON.parse(readFileSync(`${folder}/record.json`, 'utf8'));

export const writeRecord = (folder: string, record: BuildRecord) =>
  writeFileSync(`${folder}/record.json`, JSON.stringify(record));

export type Renderer = typeof import('#scripts/pages/prerender.tsx');

/** The site's code as it was built for the server. */
export const loadRenderer = (folder: string): Promise<Renderer> =>
  import(pathToFileURL(resolve(folder, 'prerender.js')).href);
