import { readFile, writeFile } from 'node:fs/promises';
import { runnerImport } from 'vite';

const page = 'docs/developers/machines.md';

// Through Vite, which is what finds the machines.
const { module } = await runnerImport<typeof import('./model/mermaid.ts')>(
  './tools/visualizer/model/mermaid.ts',
);
await writeFile(page, module.withCharts(await readFile(page, 'utf8')));
console.log(`Wrote the charts in ${page}`);
