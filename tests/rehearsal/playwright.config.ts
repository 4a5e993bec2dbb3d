import { defineConfig } from '@playwright/test';
import site from '../e2e/playwright.config.ts';

export default defineConfig({
  globalSetup: './programs.ts',
  outputDir: '../../.generated/rehearsal',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: { ...site.use, actionTimeout: 30_000, timezoneId: 'Europe/Helsinki' },
});
