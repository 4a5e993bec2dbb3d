import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import site from '../vite.config.ts';
import { walkTable } from './model/harness/reporter.ts';
import { browserArgs, findBrowser } from './support/browser.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

// The default leaves one core idle, which on a two-core machine is half of it.
const maxWorkers = Math.min(availableParallelism(), 4);

export default defineConfig({
  root,
  test: {
    reporters: ['default', walkTable],
    attachmentsDir: '.generated/vitest',
    projects: [
      {
        root,
        envDir: false,
        test: {
          name: 'node',
          include: ['tests/{unit,rules,functions}/**/*.test.ts'],
          setupFiles: ['tests/support/own-globals.ts'],
          // Each file has its own database and servers, and loading the modules again buys nothing.
          isolate: false,
          // Nor does optimising the embedded Postgres, for so short a life.
          execArgv: ['--liftoff-only'],
          maxWorkers,
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        root,
        // A developer's own settings must not change where the tests send things.
        envDir: false,
        css: site.css,
        // Found up front, since a dependency found later reloads the page in mid-test.
        optimizeDeps: {
          entries: ['tests/model/**/*.tsx', 'src/{features,shell,ui}/**/*.{ts,tsx}'],
          include: ['react/jsx-dev-runtime'],
        },
        test: {
          name: 'browser',
          // After the others: four workers on two cores take longer than two and two.
          sequence: { groupOrder: 1 },
          include: ['tests/model/**/*.{walk,test}.tsx'],
          setupFiles: ['tests/model/harness/setup.ts'],
          maxWorkers,
          testTimeout: 60_000,
          browser: {
            enabled: true,
            headless: true,
            // The setup file resets the page between tests, so files can share it too.
            isolate: false,
            screenshotFailures: false,
            viewport: { width: 390, height: 844 },
            instances: [{ browser: 'chromium' }],
            provider: playwright({
              launchOptions: {
                executablePath: await findBrowser(),
                args: browserArgs,
              },
              contextOptions: {
                reducedMotion: 'reduce',
                locale: 'en-US',
                timezoneId: 'America/Denver',
              },
            }),
          },
        },
      },
    ],
  },
});
