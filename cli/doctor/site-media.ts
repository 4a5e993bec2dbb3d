import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Picture } from '#content/showcases/showcase.ts';
import type { VideoEntry } from '#content/videos/entry.ts';
import { readVideoAddress } from '#effects/players/address.ts';

export type Media = VideoEntry | Picture;

const root = new URL('../../', import.meta.url);

function mediaIn(value: unknown): Media[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('poster' in value || 'image' in value) return [value as Media];
  return Object.values(value).flatMap(mediaIn);
}

/** A sample's record only passes on its folder, so that is where an owner makes a change. */
function sourceOf(file: string) {
  const code = readFileSync(new URL(file, root), 'utf8');
  const folder = /\.generated\/(showcases\/[\w-]+)\.ts/.exec(code)?.[1];
  return folder ? `${folder}/showcase.yaml` : file;
}

/** The videos and showcase pictures in each content file. A new file is found by itself. */
export async function siteMedia() {
  const files = ['src/content/videos/', 'src/content/showcases/'].flatMap((folder) =>
    readdirSync(new URL(folder, root))
      .filter((name) => name.endsWith('.ts'))
      .map((name) => folder + name),
  );
  return Promise.all(
    files.map(async (file) => ({
      file: sourceOf(file),
      media: mediaIn(await import(new URL(file, root).href)),
    })),
  );
}

/** Why a visitor could not play or see this entry. */
export function faultsIn(entry: Media) {
  const addresses = 'url' in entry ? [entry.url, entry.poster, entry.captions] : [entry.image];
  const isMissing = (address: string) =>
    /^\/(?!\/)/.test(address) && !existsSync(new URL(`public${address}`, root));
  const faults = addresses
    .filter((address) => address && isMissing(address))
    .map((address) => `"${entry.title}" needs the file public${address}, which is missing.`);
  try {
    if ('url' in entry) readVideoAddress(entry, 'https://example.com');
  } catch (error) {
    faults.push((error as Error).message);
  }
  return faults;
}

/** What would give the site a dead video or picture, and so stops a build. */
export async function mediaProblems() {
  // The reader of the folders checks their files and links itself.
  const records = (await siteMedia()).filter(({ file }) => file.endsWith('.ts'));
  return records.flatMap(({ file, media }) =>
    media.flatMap(faultsIn).map((fault) => `${file}: ${fault}`),
  );
}
