import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { encryptPageList, pageListPath } from '#config/showcase/page-list.ts';
import { projectOf } from '#config/production.ts';
import { addressOf } from '#config/showcase/names.ts';
import { art } from '#content/art.ts';
import { place } from '#scripts/media/cache.ts';
import { hasOwnPicture, shareImagePath, shortTitle } from '#scripts/pages/findability.ts';
import { finishPage } from '#scripts/pages/page.ts';
import type { RenderedPage } from '#scripts/pages/prerender.tsx';
import { shareImage } from '#scripts/pages/share-image.ts';
import { linkPicture } from '#scripts/showcases/link-picture.ts';
import type { BuiltShowcase } from '#scripts/showcases/read.ts';
import type { BuildRecord, Renderer } from './record.ts';
import { isVariant } from './target.ts';

function ownPicture(page: RenderedPage) {
  const window = /\/art\/[\w-]+\.svg/.exec(page.html)?.[0].replace(/-(tall|wide)-/, '-round-');
  return shareImage(shortTitle(page), `public${window ?? art('rose', 'round')}`);
}

/** Writes pages and files into a site's `folder`, and notes each showcase in `record`. */
export function outputTo(folder: string, record: BuildRecord, render: Renderer['render']) {
  function write(path: string, content: string | Buffer) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    // The file may be a hard link to another, which must not change with it.
    rmSync(file, { force: true });
    writeFileSync(file, content);
  }

  async function writePage(page: RenderedPage, picture = ownPicture) {
    write(
      page.path === '/' ? 'index.html' : `${page.path}.html`,
      await finishPage(page, record.site),
    );
    if (!isVariant && hasOwnPicture(page)) write(shareImagePath(page), await picture(page));
  }

  async function writeShowcase(showcase: BuiltShowcase) {
    const { name, address, content, files, stamp } = showcase;
    const page = await render(address, content);
    rmSync(join(folder, 'showcases', name), { recursive: true, force: true });
    for (const [at, copy] of files)
      if ('path' in copy) place(copy.path, join(folder, at));
      else write(at, copy.text);
    await writePage(page, content.purpose ? () => linkPicture(showcase) : ownPicture);
    record.showcases[name] = {
      stamp,
      page: content.purpose && { address, church: content.church },
    };
  }

  function removeShowcase(name: string) {
    const path = addressOf(name);
    for (const at of [`${path}.html`, shareImagePath({ path }), `showcases/${name}`])
      rmSync(join(folder, at), { recursive: true, force: true });
    delete record.showcases[name];
  }

  function writePageList() {
    const pages = Object.values(record.showcases).flatMap(({ page }) => page ?? []);
    const list = projectOf(process.env) && encryptPageList(pages, process.env);
    if (list) write(pageListPath, list);
  }

  return { write, writePage, writeShowcase, removeShowcase, writePageList };
}
