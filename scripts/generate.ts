// Checks agency/, and writes what the sources import but git does not hold.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolveConfig } from 'vite';
import { contentSummaryFile } from '#config/content-summary.ts';
import { loadEnvFile } from '#config/env-file.ts';
import { writeAgency } from './agency/write.ts';

// The summary is written last, so a run that stops halfway is never taken for a whole one.
rmSync(contentSummaryFile, { force: true });
try {
  // A video host may want the site's address before it gives a thumbnail.
  loadEnvFile(undefined, () => {});
} catch {
  // Each command reports a faulty .env itself.
}

await writeAgency();
// Whatever reads the agency's parts is imported once they have been written.
await import('./art/write.ts');

const panda = 'node_modules/@pandacss/dev/bin.js';
execFileSync(process.execPath, [panda, 'codegen', '--silent'], { stdio: 'inherit' });

// The router's plugin writes the route tree as soon as Vite has read its config.
await resolveConfig({}, 'build');

await import('./agency/summary.ts');
