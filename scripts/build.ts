import './production-mode.ts';
import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { browserSettingErrors, endpointsIn } from '#config/browser-settings.ts';
import { encryptPageList, pageListPath } from '#config/showcase/page-list.ts';
import { videoErrors } from './content/videos.ts';
import { loadEnvFile } from '#config/env-file.ts';
import { previewEnvironment, previewFolder, projectOf } from '#config/production.ts';
import { art } from '#content/art.ts';
import { icons } from './brand/icons.ts';
import { shrinkPhotos } from './brand/photos.ts';
import { clientEntry, readBundle } from './bundle/manifest.ts';
import { chunks } from './bundle/chunks.ts';
import { compileHints } from './bundle/compile-hints.ts';
import { robots, shareImagePath, shortTitle, sitemap } from './pages/findability.ts';
import { finishPage } from './pages/page.ts';
import { shareImage } from './pages/share-image.ts';
import type { RenderedPage } from './pages/prerender.tsx';
import { headersFile } from './pages/security.ts';
import { linkPicture } from './showcases/link-picture.ts';
import { readShowcases } from './showcases/read.ts';
import { staticClasses } from './bundle/static-classes.ts';

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

try {
  loadEnvFile();
} catch (error) {
  stop((error as Error).message);
}
const { env } = process;
const isPreview = process.argv.includes('--preview');
// A setting that could not be published is reported by a preview too.
const settingErrors = browserSettingErrors(env);
if (isPreview) Object.assign(env, previewEnvironment(env));

const { showcases, ...folders } = await readShowcases();
for (const note of folders.notes) console.error(note);
const errors = [...settingErrors, ...folders.errors, ...(await videoErrors())];
if (errors.length > 0) stop(errors.join('\n'));

// A test builds the site a second time, with other settings and no share images.
const isVariant = process.argv.includes('--variant');
const folder = isPreview ? previewFolder : isVariant ? '.generated/variant' : 'dist';
// The site is built aside and then moved into place, so a failed build leaves the last good one.
// Each folder has its own, or a preview that is rebuilt during a deploy could end up in dist/.
const staging = `.generated/staging/${basename(folder)}`;
const serverDir = `${staging}-server`;

async function publish(path: string, content: string | Buffer | { path: string }) {
  const file = join(staging, path);
  await mkdir(dirname(file), { recursive: true });
  if (typeof content === 'object' && 'path' in content) await copyFile(content.path, file);
  else await writeFile(file, content);
}

await build({
  logLevel: 'warn',
  plugins: [await staticClasses(), compileHints],
  build: {
    outDir: staging,
    manifest: true,
    rolldownOptions: { input: clientEntry, output: { codeSplitting: { groups: chunks } } },
  },
});
await build({
  logLevel: 'warn',
  build: { outDir: serverDir, ssr: 'scripts/pages/prerender.tsx', copyPublicDir: false },
});

const { paths, render, siteUrl }: typeof import('./pages/prerender.tsx') = await import(
  pathToFileURL(resolve(serverDir, 'prerender.js')).href
);
const site = { bundle: await readBundle(staging), siteUrl, endpoints: endpointsIn(env) };

function ownPicture(page: RenderedPage) {
  const window = /\/art\/[\w-]+\.svg/.exec(page.html)?.[0].replace(/-(tall|wide)-/, '-round-');
  return shareImage(shortTitle(page), `public${window ?? art('rose', 'round')}`);
}

async function publishPage(page: RenderedPage, picture = ownPicture) {
  const file = page.path === '/' ? 'index.html' : `${page.path}.html`;
  await publish(file, await finishPage(page, site));
  if (!isVariant) await publish(shareImagePath(page), await picture(page));
}

const listed = await Promise.all(paths.map((path) => render(path)));
await Promise.all([...listed, await render('/404')].map((page) => publishPage(page)));

// One at a time, so that memory does not grow with their number.
for (const showcase of showcases) {
  const page = await render(showcase.address, showcase.content);
  await publishPage(page, showcase.content.purpose ? () => linkPicture(showcase) : ownPicture);
}
for (const [address, source] of showcases.flatMap(({ files }) => [...files]))
  await publish(address, 'text' in source ? source.text : source);

const pageList = encryptPageList(
  showcases
    .filter(({ content }) => content.purpose)
    .map(({ address, content }) => ({ address, church: content.church })),
  env,
);
if (pageList && projectOf(env)) await publish(pageListPath, pageList);

await publish('sitemap.xml', sitemap(listed, siteUrl));
await publish('robots.txt', robots(siteUrl));
for (const [file, icon] of Object.entries(await icons())) await publish(file, icon);
await shrinkPhotos(staging);
await publish('_headers', headersFile(staging));

await rm(folder, { recursive: true, force: true });
await rename(staging, folder);
// With no VITE_SITE_URL the site is for the local server, which prints its own address.
console.log(
  `Built ${listed.length + showcases.length} pages into ${folder}/${env.VITE_SITE_URL && !isPreview ? ` for ${siteUrl}` : ''}`,
);
