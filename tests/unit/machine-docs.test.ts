import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withCharts } from '#tools/visualizer/model/mermaid.ts';

test('docs/developers/machines.md has a current chart of every machine', () => {
  const page = readFileSync('docs/developers/machines.md', 'utf8').replaceAll('\r\n', '\n');
  expect(page, 'Run `npm run machines:docs`').toBe(withCharts(page));
});
