// Checks the content, and writes what the sources import but git does not hold.
import { execFileSync } from 'node:child_process';
import { resolveConfig } from 'vite';
import { exitOnErrors } from './content/errors.ts';
import { missingFieldErrors, contentTypeErrors } from './content/typescript.ts';

// Whatever reads the content is imported after this check, since an error would crash the import.
exitOnErrors(contentTypeErrors());
const { brandErrors } = await import('./brand/check.ts');
exitOnErrors(await brandErrors());

await import('./brand/write.ts');
await import('./art/write.ts');
await import('./content/summary.ts');

const panda = 'node_modules/@pandacss/dev/bin.js';
execFileSync(process.execPath, [panda, 'codegen', '--silent'], { stdio: 'inherit' });

// The router's plugin writes the route tree as soon as Vite has read its config.
await resolveConfig({}, 'build');

exitOnErrors(missingFieldErrors());
