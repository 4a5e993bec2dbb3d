import { posix } from 'node:path';
import type { File, Folder } from './folder.ts';

const numberBefore = ({ stem }: File) => /^\d+(?=[\s_-])/.exec(stem)?.[0];

/** The 10 of "10 Faith" is a place in the order if it follows "09 Joy", and else part of a title. */
function isNumbered(folder: Folder, file: File) {
  const numbers = folder.files
    .filter(({ name }) => posix.dirname(name) === posix.dirname(file.name))
    .flatMap((one) => numberBefore(one) ?? []);
  // The files are in order, and the row may have lost one or two.
  let last = -Infinity;
  for (const number of numbers)
    if (number.startsWith('0') || (number.length > 1 && Number(number) <= last + 3))
      last = Math.max(last, Number(number));
  const own = numberBefore(file) ?? '';
  return own.length > 1 && Number(own) <= last;
}

/** "02 grace_is_enough.mp4" is "Grace is enough". A camera's "IMG_2041" says nothing. */
export function titleFrom(folder: Folder, file: File) {
  if (/^(img(_e)?|dsc[fn]?|pxl|vid|mvi|gopr)?[\d\s_-]+$/i.test(file.stem)) return '';
  const spaced = file.stem.replaceAll(/\s/.test(file.stem) ? /_+/g : /[_-]+/g, ' ');
  const order = isNumbered(folder, file) ? /^\d+[\s.-]+/ : /^\d+\s*[.)-]\s[\s.-]*/;
  // A word that is there to choose the tab is no part of the title.
  return spaced
    .replace(order, '')
    .trim()
    .replace(/^(announcement|reminder|quote|short|clip)\s*[-–]\s+/i, '')
    .replace(/^./u, (first) => first.toUpperCase());
}
