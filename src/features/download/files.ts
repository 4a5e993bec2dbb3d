import type { Picture } from '#content/showcases/showcase.ts';
import type { VideoEntry } from '#content/videos/entry.ts';

export const addressOf = (piece: VideoEntry | Picture) =>
  'url' in piece ? piece.url : piece.image;

/** A browser saves a file, or lets a script read it, only when it comes from the site itself. */
export const isOurs = (address: string) => /^\/(?!\/)/.test(address);

export const extensionOf = (address: string) => /\.\w+(?=$|[?#])/.exec(address)?.[0] ?? '';

/** A name that every file system takes: "Short 1", "Armor On" gives `short-1-armor-on`. */
export const fileName = (...words: string[]) =>
  (
    words
      .join(' ')
      .toLowerCase()
      .replaceAll(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');
