// A Stryker test runner that keeps its modules and its database between mutants. Vitest's own
// starts a worker for each, which takes far longer than the test that kills a mutant of the server.
import { resolve } from 'node:path';
import type { MutantCoverage } from '@stryker-mutator/api/core';
import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import {
  DryRunStatus,
  MutantRunStatus,
  TestStatus,
  type DryRunResult,
  type MutantRunOptions,
  type MutantRunResult,
  type TestResult,
  type TestRunner,
} from '@stryker-mutator/api/test-runner';
import { judgesOf, testFiles } from './server-tests.ts';
import { runTests, type TestId } from './vitest-in-process.ts';

/** What the instrumented code reads and writes. */
type Switchboard = {
  activeMutant?: string;
  currentTestId?: string;
  hitCount?: number;
  hitLimit?: number;
  mutantCoverage?: MutantCoverage;
};

const host = globalThis as { __stryker__?: Switchboard };
const stryker = (host.__stryker__ ??= {});

class ResidentRunner implements TestRunner {
  /**
   * Neighbouring mutants tend to be killed by the same test, so the tests that killed one last run
   * first.
   */
  readonly #killers: string[] = [];

  capabilities = () => ({ reloadEnvironment: false });

  /** Nothing removes the kept database, so it is made in the sandbox. */
  async init() {
    process.env.TMPDIR = process.cwd();
  }

  async dryRun(): Promise<DryRunResult> {
    const tests: TestResult[] = [];
    for (const fileName of testFiles()) {
      const results = await runTests(fileName, { onTest: (id) => (stryker.currentTestId = id) });
      for (const { id, milliseconds: timeSpentMs, failure: failureMessage } of results) {
        const test = { id, name: id, timeSpentMs, fileName: resolve(fileName) };
        tests.push(
          failureMessage === undefined
            ? { ...test, status: TestStatus.Success }
            : { ...test, status: TestStatus.Failed, failureMessage },
        );
      }
    }
    return { status: DryRunStatus.Complete, tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun(options: MutantRunOptions): Promise<MutantRunResult> {
    const { activeMutant: mutant, testFilter = [], hitLimit } = options;
    const judges = judgesOf(mutant.fileName, testFilter as TestId[]).toSorted(
      (one, other) => this.#killers.lastIndexOf(other) - this.#killers.lastIndexOf(one),
    );
    for (const [index, id] of judges.entries()) {
      Object.assign(stryker, { activeMutant: mutant.id, hitCount: 0, hitLimit });
      const results = await runTests(id.slice(0, id.indexOf('#')), { only: id });
      Object.assign(stryker, { activeMutant: undefined, hitLimit: undefined });
      if (results.length === 0)
        return { status: MutantRunStatus.Error, errorMessage: `No test is ${id}.` };
      const failureMessage = results.find(({ failure }) => failure !== undefined)?.failure;
      if (failureMessage === undefined) continue;
      this.#killers.push(id);
      return {
        status: MutantRunStatus.Killed,
        killedBy: [id],
        failureMessage,
        nrOfTests: index + 1,
      };
    }
    return { status: MutantRunStatus.Survived, nrOfTests: judges.length };
  }
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, 'resident', ResidentRunner),
];
