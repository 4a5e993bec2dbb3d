import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';
import type { File, Folder } from './folder.ts';

const cache = '.generated/showcase-pictures';

type Shrink = (picture: Sharp, file: File) => Sharp | Promise<Sharp>;

/** A logo is shown uncropped, on its own background or on one that contrasts with it. */
async function whole(picture: Sharp, isOpaque: boolean) {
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

const sizes = {
  preview: (picture) => picture.resize(1280, 1280, { fit: 'inside', withoutEnlargement: true }),
  /** For the round middle of the window. */
  medallion: async (picture, { stem }) => {
    const { isOpaque } = await picture.clone().stats();
    return isOpaque && !/logo/i.test(stem) ? picture.resize(640, 640) : whole(picture, isOpaque);
  },
} satisfies Record<string, Shrink>;

/** Publishes a copy that is small enough for a phone. Copies are cached between builds. */
export async function smallCopy(folder: Folder, file: File, size: keyof typeof sizes) {
  const version = [file.path, file.bytes, statSync(file.path).mtimeMs, size].join();
  const path = `${cache}/${createHash('sha256').update(version).digest('hex').slice(0, 24)}.webp`;
  if (!existsSync(path)) {
    mkdirSync(cache, { recursive: true });
    const draft = `${path}.${crypto.randomUUID()}`;
    try {
      const picture = sharp(file.path, { autoOrient: true, failOn: 'error' });
      await (await sizes[size](picture, file)).webp({ quality: 82 }).toFile(draft);
      renameSync(draft, path);
    } catch (error) {
      folder.errors.push(
        `${file.path}: this picture cannot be read (${(error as Error).message.split('\n')[0]}). Export it again as a .jpg or a .png.`,
      );
    }
  }
  return folder.publish(`small-${file.stem}`, 'webp', { path });
}
