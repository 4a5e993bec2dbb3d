// Chooses the tests to run against each of the server's mutants. Nearly every function test reaches
// the queue and the mail, so a surviving mutant would run them all. Each source gets only the files
// about it.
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

/**
 * The tests to run against a mutant of `source`, out of those that cover it. Unit tests come first.
 */
export function judgesOf(source: string, covering: TestId[]) {
  const [, names = []] = functionTests.find(([pattern]) => pattern.test(source)) ?? [];
  return ['tests/unit/', ...names.map(pathOf)].flatMap((start) =>
    covering.filter((id) => id.startsWith(start)),
  );
}
