import { basename } from 'node:path';
import { siteFolder as folderOf } from '#config/production.ts';

export const isPreview = process.argv.includes('--preview');

/** A test builds the site a second time, with other settings and no share images. */
export const isVariant = process.argv.includes('--variant');

/** Where the site goes. */
export const siteFolder = isVariant ? '.generated/variant' : folderOf(isPreview);

/** What the build of that folder keeps, so that one showcase can be built again alone. */
export const recordFolder = `.generated/sites/${basename(siteFolder)}`;
