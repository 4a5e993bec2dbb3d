// Which tests judge the server's mutants. Nearly every function test passes through the queue and
// the mail, so a survivor would run them all. Each source is judged by the files that are about it.
import { readdirSync } from 'node:fs';
import type { TestId } from './vitest-in-process.ts';

const unitTests = /^(ical-.*|calendar-download|typed-hours|letters|mail-.*|spans)\.test\.ts$/;

/** The first pattern that matches a source names its files in tests/functions. */
const functionTests: [RegExp, string[]][] = [
  [/deliveries\/webhook/, ['queue', 'forwarding', 'call-news']],
  [/deliveries\/queue/, ['queue', 'forwarding', 'owner-email']],
  [/deliveries\/digest/, ['queue', 'floods']],
  [/deliveries\/provider/, ['owner-email', 'invitations', 'floods']],
  [/deliveries\//, ['queue', 'invitations', 'owner-email']],
  [/calendar\/(busy-calendars|calendar-notices)/, ['busy-calendars']],
  [/calendar\/(calls|change)/, ['call-link', 'owner-moves', 'call-news']],
  [
    /calendar\/(availability|conflicts|dates|owner-hours|spans|typed-hours)/,
    ['hours', 'owner-moves'],
  ],
];

const pathOf = (name: string) => `tests/functions/${name}.test.ts`;

export const testFiles = () => [
  ...readdirSync('tests/unit').flatMap((name) =>
    unitTests.test(name) ? `tests/unit/${name}` : [],
  ),
  ...new Set(functionTests.flatMap(([, names]) => names.map(pathOf))),
];

/** Those of the tests that reach a mutant of `source` which judge it, the unit tests first. */
export function judgesOf(source: string, covering: TestId[]) {
  const [, names = []] = functionTests.find(([pattern]) => pattern.test(source)) ?? [];
  return ['tests/unit/', ...names.map(pathOf)].flatMap((start) =>
    covering.filter((id) => id.startsWith(start)),
  );
}
