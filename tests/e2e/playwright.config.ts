import { defineConfig } from '@playwright/test';
import { browserArgs, findBrowser } from '../support/browser.ts';

process.env.NODE_ENV = 'test';

export default defineConfig({
  globalSetup: './start-site.ts',
  outputDir: '../../.generated/e2e',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  retries: 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  projects: [
    // First, or this long test would run alone at the end.
    { name: 'random-visits', testMatch: 'random-visits.spec.ts' },
    {
      name: 'site',
      testIgnore: [
        '**/{rough-visits,visualizer}/*',
        '{random-visits,accessibility,plain-webhooks,church-*,desk*}.spec.ts',
      ],
    },
    // The rest run in `test:production`. The first repeats the walks' troubles on the built site.
    { name: 'rough-visits', testDir: 'rough-visits' },
    { name: 'accessibility', testMatch: 'accessibility.spec.ts' },
    // Each of these builds or bundles something more.
    { name: 'visualizer', testDir: 'visualizer' },
    { name: 'plain-webhooks', testMatch: 'plain-webhooks.spec.ts' },
    { name: 'church-page', testMatch: 'church-*.spec.ts' },
    { name: 'desk', testMatch: 'desk*.spec.ts' },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: await findBrowser(), args: browserArgs },
  },
});
