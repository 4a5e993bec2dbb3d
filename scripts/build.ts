// Builds the whole site. A faulty showcase stops it, unless `--keep-going` leaves that page out.
import './production-mode.ts';
import { readFileSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { build } from 'vite';
import { endpointsIn } from '#config/browser-settings.ts';
import { readRedirectsFile } from '#config/redirects.ts';
import { pageNames } from '#config/showcase/list.ts';
import { own as ownRedirects } from '#generated/agency/redirects.ts';
import { icons } from './brand/icons.ts';
import { chunks } from './bundle/chunks.ts';
import { compileHints } from './bundle/compile-hints.ts';
import { clientEntry, readBundle } from './bundle/manifest.ts';
import { staticClasses } from './bundle/static-classes.ts';
import { robots, sitemap } from './pages/findability.ts';
import { compileInlineScripts } from './pages/inline-script.ts';
import { headersFile } from './pages/security.ts';
import { readShowcases } from './showcases/read.ts';
import { outputTo } from './site/output.ts';
import { copyPublicFiles } from './site/public-files.ts';
import { type BuildRecord, loadRenderer, writeRecord } from './site/record.ts';
import { loadSettings } from './site/settings.ts';
import { isPreview, recordFolder, siteFolder } from './site/target.ts';

loadSettings();
const stopsEarly = !process.argv.includes('--keep-going');
const { showcases, errors } = await readShowcases('showcases', pageNames(), {
  print: console.error,
  stopsEarly,
});
if (stopsEarly && errors.length > 0) process.exit(1);

// The site is built aside and then moved into place, so a failed build leaves the last good one.
// Each folder has its own, or a preview that is rebuilt during a deploy could end up in dist/.
const staging = `.generated/staging/${basename(siteFolder)}`;
const serverDir = `${staging}-server`;

await build({
  logLevel: 'warn',
  plugins: [await staticClasses(), compileHints],
  build: {
    outDir: staging,
    manifest: true,
    copyPublicDir: false,
    rolldownOptions: { input: clientEntry, output: { codeSplitting: { groups: chunks } } },
  },
});
await build({
  logLevel: 'warn',
  build: { outDir: serverDir, ssr: 'scripts/pages/prerender.tsx', copyPublicDir: false },
});

const { paths, render, siteUrl } = await loadRenderer(serverDir);
const record: BuildRecord = {
  site: {
    bundle: await readBundle(staging),
    inlineScripts: await compileInlineScripts(),
    redirects: { ...readRedirectsFile('public/_redirects'), ...ownRedirects },
    siteUrl,
    endpoints: endpointsIn(process.env),
  },
  showcases: {},
};
const { write, writePage, writeShowcase, writePageList } = outputTo(staging, record, render);

const listed = await Promise.all(paths.map((path) => render(path)));
await Promise.all([...listed, await render('/404')].map((page) => writePage(page)));
// One at a time, so that memory does not grow with their number.
for (const showcase of showcases) await writeShowcase(showcase);
writePageList();

write('sitemap.xml', sitemap(listed, siteUrl));
write('robots.txt', robots(siteUrl));
for (const [file, icon] of Object.entries(await icons())) write(file, icon);
write('_headers', headersFile(staging));
// A host follows the first rule that fits.
const ownRules = Object.entries(ownRedirects).map(([from, to]) => `${from}  ${to}  301\n`);
write('_redirects', ownRules.join('') + readFileSync('public/_redirects', 'utf8'));
await copyPublicFiles(staging, listed.map(({ html }) => html).join(''));
writeRecord(serverDir, record);

for (const [made, folder] of [
  [staging, siteFolder],
  [serverDir, recordFolder],
] as const) {
  await rm(folder, { recursive: true, force: true });
  await mkdir(dirname(folder), { recursive: true });
  await rename(made, folder);
}
// With no VITE_SITE_URL the site is for the local server, which prints its own address.
console.log(
  `Built ${listed.length + showcases.length} pages into ${siteFolder}/${process.env.VITE_SITE_URL && !isPreview ? ` for ${siteUrl}` : ''}`,
);
