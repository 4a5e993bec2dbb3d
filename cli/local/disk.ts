import { statfsSync } from 'node:fs';
import { resolve, sep } from 'node:path';

/** Whether a path lies where the build or the host would give it to visitors. */
export const isPublished = (path: string) =>
  ['public', 'agency', 'showcases', 'dist'].some((folder) =>
    (resolve(path) + sep).startsWith(resolve(folder) + sep),
  );

/** Postgres starts its log in files of 16 MB. The embedded one hangs for good if it finds no room. */
const reserveMegabytes = 32;

/** An error message if the disk under `folder` cannot spare `megabytes` on top of the reserve. */
export function diskFullMessage(folder: string, megabytes = 0) {
  const { bavail, bsize } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / 2 ** 20);
  const needed = reserveMegabytes + megabytes;
  return free < needed
    ? `The disk under DATA_DIR (${folder}) is full: it has ${free} MB free, and ${needed} MB are needed. Free some space, but keep that folder, which holds your leads.`
    : undefined;
}

const causes: Record<string, string> = {
  EROFS: 'is on a read-only disk',
  ENOSPC: 'is on a disk that is full',
  EDQUOT: 'is on a disk where your quota is used up',
};

export function unwritable(folder: string, cause: unknown) {
  const { code = '' } = cause as NodeJS.ErrnoException;
  const reason = causes[code] ?? 'must be a folder that you can write to';
  return new Error(`DATA_DIR (${folder}) ${reason}: ${code}.`, { cause });
}
