import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// The main journeys in Debian's Firefox and WebKit, on the built site.
export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  envDir: false,
  test: {
    include: ['tests/engines/*.test.ts'],
    // Each file may have to install packages, which only one process can do at a time.
    fileParallelism: false,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
