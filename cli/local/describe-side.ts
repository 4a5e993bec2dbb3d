import type { LocalSettings } from './settings.ts';

/** For the desk's top bar. */
export function nameOfSide({ side, project, settings }: LocalSettings) {
  if (side === 'production') return new URL(project).host;
  if (side === 'preview') return 'This computer’s preview';
  return settings.DATABASE_URL ? 'DATABASE_URL' : 'This computer’s data';
}

/** Every command prints this first. */
export function describeSide({ side, project, settings, dataDir }: LocalSettings) {
  if (side === 'production')
    return `Working on production, at ${new URL(project).host}. Add --local for this machine's preview.`;
  if (side === 'preview')
    return `Working on a preview, stored in ${dataDir}. Nothing here reaches a live site.`;
  return `Working on this machine's own site, stored in ${settings.DATABASE_URL ? 'the database at DATABASE_URL' : dataDir}.`;
}
