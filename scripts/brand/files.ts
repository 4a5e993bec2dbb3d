import { existsSync, readdirSync } from 'node:fs';
import sharp from 'sharp';

/** A Mac stores an accent apart from its letter, and Windows ignores capitals. */
const plain = (path: string) => path.trim().replaceAll('\\', '/').normalize().toLowerCase();

/** The file in `folder` that an owner means by `you.jpg`, `/team/you.jpg` or `public\team\you.JPG`. */
export function findPicture(typed: string, folder = 'public') {
  const path = plain(typed).replace(/^[./]*(public\/)?/, '');
  const files = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  const found = [path, `team/${path}`]
    .map((wanted) => files.find((file) => plain(file) === wanted))
    .find(Boolean);
  return found && `${folder}/${found}`;
}

/** Rotates by the EXIF orientation, and ignores the harmless warnings that phones' files cause. */
export const openPicture = (file: string) => sharp(file, { autoOrient: true, failOn: 'error' });

export const isOnTheWeb = (typed: string) => typed.startsWith('https://');
