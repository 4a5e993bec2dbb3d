import { statSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';
import { cached, hashOf } from './cache.ts';
import { maxFileBytes } from './kinds.ts';
import { scrubbedCopy } from './scrub.ts';

/** The usual ending for what a file holds, which its name does not always tell. */
async function formatOf(file: string) {
  const { format, compression } = await sharp(file).metadata();
  if (format === 'heif') return compression === 'hevc' ? 'heic' : 'avif';
  return format === 'jpeg' ? 'jpg' : format;
}

/** Turns it upright, and ignores the harmless warnings that phones' files cause. */
export async function openPicture(file: string) {
  const readable = (await formatOf(file)) === 'heic' ? await scrubbedCopy(file, 'jpg') : file;
  return sharp(readable, { autoOrient: true, failOn: 'error' });
}

/** A logo is shown uncropped, on its own background or on one that contrasts with it. */
async function whole(picture: Sharp) {
  const { isOpaque } = await picture.clone().stats();
  const dot = isOpaque
    ? picture.clone().extract({ left: 0, top: 0, width: 1, height: 1 })
    : picture.clone().resize(1, 1, { fit: 'fill' });
  const [r = 0, g = 0, b = 0] = await dot.toColourspace('srgb').raw().toBuffer();
  const isPale = 0.2 * r + 0.7 * g + 0.1 * b > 170;
  const background = isOpaque ? { r, g, b } : isPale ? '#16161d' : '#ffffff';
  const margin = { top: 100, bottom: 100, left: 100, right: 100, background };
  return picture
    .flatten({ background })
    .resize(440, 440, { fit: 'contain', background })
    .extend(margin);
}

const within = { fit: 'inside', withoutEnlargement: true } as const;
/** Crops around the busiest part, which is usually the face. */
const aroundFace = { position: 'attention' } as const;

/** Each is about twice the size at which it is shown. */
const sizes = {
  preview: (picture) => picture.resize(1280, 1280, within),
  poster: (picture) => picture.resize(1280, 960, within),
  portrait: (picture) => picture.resize(450, 800, aroundFace),
  face: (picture) => picture.resize(138, 174, aroundFace),
  /** These two are for the round middle of a window. */
  medallion: async (picture) =>
    (await picture.clone().stats()).isOpaque ? picture.resize(640, 640) : whole(picture),
  emblem: whole,
} satisfies Record<string, (picture: Sharp) => Sharp | Promise<Sharp>>;

export type Size = keyof typeof sizes;

/** A copy that is small enough for a phone. */
export const smallCopy = async (file: string, size: Size) =>
  cached([size, await hashOf(file)], 'webp', async (draft) =>
    (await sizes[size](await openPicture(file))).webp({ quality: 82 }).toFile(draft),
  );

/** The copy to download: every pixel, in a format that any program opens. */
export async function fullCopy(file: string) {
  const format = await formatOf(file);
  if (format !== 'tiff' && statSync(file).size <= maxFileBytes) {
    const copy = await scrubbedCopy(file, format === 'heic' ? 'jpg' : format);
    if (statSync(copy).size <= maxFileBytes) return copy;
  }
  return cached(['full', await hashOf(file)], 'jpg', async (draft) => {
    const picture = (await openPicture(file)).flatten({ background: 'white' }).keepIccProfile();
    for (const quality of [95, 85, 75])
      if ((await picture.clone().jpeg({ quality }).toFile(draft)).size <= maxFileBytes) return;
    throw new Error('it is over 25 MiB even as a JPEG');
  });
}
