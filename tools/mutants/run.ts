// npm run mutants -- [outbox | machines/parts/draft.ts ...]
import { existsSync } from 'node:fs';
import { argv, exit } from 'node:process';
import { Stryker } from '@stryker-mutator/core';

const files = argv
  .slice(2)
  .map((name) => `machines/${name.replaceAll(/^(\.\/)?machines\/|\.ts$/g, '')}.ts`);
const unknown = files.find((file) => !existsSync(file));
if (unknown) {
  console.error(`There is no ${unknown}.`);
  exit(1);
}

await new Stryker({
  mutate: files.length > 0 ? files : ['machines/**/*.ts'],
  testRunner: 'vitest',
  vitest: { configFile: 'tests/rules/vitest.config.ts' },
  plugins: ['@stryker-mutator/vitest-runner', './tools/mutants/not-behaviour.mjs'],
  ignorers: ['not-behaviour'],
  // Only what the rules import is copied for the run.
  ignorePatterns: ['/*', '!/package.json', '!/machines', '!/supabase', '!/tests', '!/tools'],
  tempDirName: '.generated/stryker',
  // A chart is made as its file loads, and Stryker would warn that such mutants are slow.
  warnings: false,
  reporters: ['clear-text', 'progress', 'html'],
  clearTextReporter: { logTests: false, reportTests: false },
  htmlReporter: { fileName: '.generated/mutants.html' },
  thresholds: { high: 95, low: 95, break: 95 },
}).runMutationTest();
