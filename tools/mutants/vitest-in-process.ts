// Runs a Vitest file in this process. Only the test file is loaded anew each time.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startTests, type Test, type VitestRunner } from '@vitest/runner';
import { getTests } from '@vitest/runner/utils';

/** A test's file and its full name. */
export type TestId = `${string}#${string}`;

const config = {
  root: process.cwd(),
  setupFiles: [],
  passWithNoTests: true,
  allowOnly: false,
  sequence: { hooks: 'stack', setupFiles: 'list', seed: 0 },
  maxConcurrency: 1,
  testTimeout: 30_000,
  hookTimeout: 120_000,
  retry: 0,
  tags: [],
} as unknown as VitestRunner['config'];

// `expect` and `vi` read their settings from Vitest's worker state, so this supplies one.
Object.assign(globalThis, { __vitest_worker__: { config, ctx: {}, providedContext: {} } });

let runs = 0;

type Options = { only?: TestId; onTest?: (id: TestId | undefined) => void };

export async function runTests(file: string, { only, onTest }: Options) {
  const idOf = (test: Test): TestId => `${file}#${test.fullTestName}`;
  const [ran] = await startTests([resolve(file)], {
    config,
    importFile: (path) => import(`${pathToFileURL(path)}?run=${(runs += 1)}`),
    onCollected(files) {
      for (const test of getTests(files)) if (only && idOf(test) !== only) test.mode = 'skip';
    },
    onBeforeTryTask: (test) => onTest?.(idOf(test)),
    onAfterRunTask: () => onTest?.(undefined),
  });
  const [error] = ran?.result?.errors ?? [];
  if (!ran || error) throw new Error(`${file} could not be run: ${error?.stack}`);
  return getTests(ran)
    .filter(({ mode }) => mode === 'run')
    .map((test) => ({
      id: idOf(test),
      milliseconds: test.result?.duration ?? 0,
      failure: test.result?.errors?.[0]?.message,
    }));
}
