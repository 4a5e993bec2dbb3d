import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const sources = [
  'src',
  'machines',
  'mocks',
  'tools',
  'scripts/inline',
  'supabase/functions/_shared',
  '.generated',
  'node_modules',
];

/** By default Vite serves the whole checkout, with its data folder, backups and secrets. */
export const sourcesOnly = (): Plugin => ({
  name: 'clerestory:sources-only',
  config: () => ({
    server: {
      fs: {
        allow: sources.map((folder) => resolve(folder)),
        // DATA_DIR may lie inside one of those folders.
        deny: [`${normalizePath(resolve(process.env.DATA_DIR?.trim() || '.data'))}/**`],
      },
    },
  }),
});
