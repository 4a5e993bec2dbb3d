import { join, relative } from 'node:path';
import { founders } from '#content/team.ts';
import { findPicture, openPicture } from './files.ts';

/** The team's photos that are files here, each as team.ts names it and as it is on the disk. */
export const photos = founders.flatMap(({ photo: typed }) => {
  const file = typed && findPicture(typed);
  return typed && file ? [{ typed, file }] : [];
});

/** Cropped to the 9:16 arch around its busiest part, usually the face, at twice the size shown. */
export const portrait = (file: string) =>
  openPicture(file).resize(450, 800, { position: 'attention' }).webp().toBuffer();

/**
 * The build copies public/ as it is, and a phone's photo is megabytes that say where it was taken.
 * This leaves a smaller one with no such details at the same address.
 */
export async function shrinkPhotos(site: string) {
  for (const { file } of photos.filter(({ file }) => !/\.svg$/i.test(file))) {
    await openPicture(file)
      .resize(1200, 1200, { fit: 'inside', withoutEnlargement: true })
      .toFile(join(site, relative('public', file)));
  }
}
