import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { clientEntry, readBundle } from './build/bundle.ts';
import { finishPage } from './build/page.ts';

process.env.NODE_ENV = 'production';

// Built aside and moved into place, so that a failed build leaves the last good one.
const staging = '.generated/dist';
const serverDir = '.generated/server';

await import('./generate.ts');
await build({
  logLevel: 'warn',
  build: { outDir: staging, manifest: true, rolldownOptions: { input: clientEntry } },
});
await build({
  logLevel: 'warn',
  build: { outDir: serverDir, ssr: 'src/entry-server.tsx', copyPublicDir: false },
});

const site: typeof import('../src/entry-server.tsx') = await import(
  pathToFileURL(resolve(serverDir, 'entry-server.js')).href
);
const bundle = await readBundle(staging);

for (const path of [...site.paths, '/404']) {
  const file = join(staging, path === '/' ? 'index.html' : `${path}.html`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, finishPage(await site.render(path), bundle));
}

await rm('dist', { recursive: true, force: true });
await rename(staging, 'dist');
console.log(`Built ${site.paths.length} pages into dist/`);
