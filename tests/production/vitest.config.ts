import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// What `npm test` leaves out: a real Postgres, other brands, and the package installed elsewhere.
export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  envDir: false,
  test: {
    include: ['tests/{functions,production}/**/*.test.ts'],
    globalSetup: 'tests/production/postgres-server.ts',
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 300_000,
  },
});
