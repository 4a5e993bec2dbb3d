// npm run mutants -- [outbox | machines/parts/draft.ts ...]
// npm run mutants -- server [server/mail | server/deliveries/queue.ts ...]
import { existsSync } from 'node:fs';
import { argv, env, exit } from 'node:process';
import type { PartialStrykerOptions } from '@stryker-mutator/api/core';
import { Stryker } from '@stryker-mutator/core';

function existing(path: string) {
  if (existsSync(path)) return path;
  console.error(`There is no ${path}.`);
  return exit(1);
}

const copied = (...paths: string[]) => ['/*', ...paths.map((path) => `!/${path}`)];

function ofMachines(names: string[]): PartialStrykerOptions {
  const files = names.map((name) =>
    existing(`machines/${name.replaceAll(/^(\.\/)?machines\/|\.ts$/g, '')}.ts`),
  );
  return {
    mutate: files.length > 0 ? files : ['machines/**/*.ts'],
    testRunner: 'vitest',
    vitest: { configFile: 'tests/rules/vitest.config.ts' },
    plugins: ['@stryker-mutator/vitest-runner', './tools/mutants/not-behaviour.mjs'],
    ignorers: ['not-behaviour'],
    // Only what the rules import is copied for the run.
    ignorePatterns: copied('package.json', 'machines', 'supabase', 'tests', 'tools'),
    thresholds: { high: 95, low: 95, break: 95 },
  };
}

function ofServer(names: string[]): PartialStrykerOptions {
  const shared = 'supabase/functions/_shared';
  const sources = names
    .flatMap((name) =>
      name === 'server' ? ['server/deliveries', 'server/mail', 'server/calendar'] : name,
    )
    .map((name) => existing(`${shared}/${name}`));
  // Stryker's workers inherit these. They load the runner and the tests, which are TypeScript.
  env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} --import tsx`;
  env.KEEP_TEST_DATABASE = 'true';
  return {
    mutate: [
      ...sources.map((path) => (path.endsWith('.ts') ? path : `${path}/*.ts`)),
      `!${shared}/server/mail/words.ts`,
      '!**/*.gen.ts',
    ],
    testRunner: 'resident',
    plugins: ['./tools/mutants/resident-runner.ts'],
    ignorePatterns: copied(
      'package.json',
      '.env.example',
      'cli',
      'config',
      'src',
      'supabase',
      'tests',
    ),
    // Modules are loaded once, so what runs only as they load cannot be mutated.
    ignoreStatic: true,
    // Much of a test's time goes on waiting for its mail server.
    concurrency: 2,
    timeoutMS: 60_000,
    dryRunTimeoutMinutes: 15,
    incremental: true,
    incrementalFile: '.generated/server-mutants.json',
    thresholds: { high: 90, low: 90, break: 90 },
  };
}

const names = argv.slice(2);

await new Stryker({
  ...(names[0]?.startsWith('server') ? ofServer(names) : ofMachines(names)),
  tempDirName: '.generated/stryker',
  // A chart is made as its file loads, and Stryker would warn that such mutants are slow.
  warnings: false,
  reporters: ['clear-text', 'progress', 'html'],
  clearTextReporter: { logTests: false, reportTests: false },
  htmlReporter: { fileName: '.generated/mutants.html' },
}).runMutationTest();
