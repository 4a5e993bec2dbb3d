import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { place } from '#scripts/media/cache.ts';
import { kindOf } from '#scripts/media/kinds.ts';
import { scrubbedCopy } from '#scripts/media/scrub.ts';

/** Pictures, videos and sound that a build cannot make a copy of. */
const otherMedia = /\.(avi|wmv|mpe?g|mts|mxf|3gp|bmp|psd|dng|cr\d|nef|arw|aiff?)$/i;

/**
 * Puts public/ into a site. A picture, video or sound goes only if `pages` name it, and as a copy
 * without its metadata, so that an original is never published by accident.
 */
export async function copyPublicFiles(site: string, pages: string) {
  const names = readdirSync('public', { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter(
      (name) => !/(^|\/)\.(?!well-known\/)/.test(name) && statSync(`public/${name}`).isFile(),
    );
  for (const name of names) {
    const [file, target, kind] = [`public/${name}`, join(site, name), kindOf(name)];
    const isMedia = kind === 'picture' || kind === 'video' || kind === 'audio';
    if (existsSync(target)) continue;
    // `generate` has made these for the web.
    if (/^(art|brand)\//.test(name)) place(file, target);
    else if (kind === 'document' || (isMedia && pages.includes(`"/${name}"`)))
      place(await scrubbedCopy(file), target);
    else if (!isMedia && !otherMedia.test(name)) cpSync(file, target);
    else if (!/^(films|pictures)\//.test(name))
      console.error(`${file} is not published, since no page shows it.`);
  }
}
