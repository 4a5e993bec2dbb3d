import type { Piece, ShowcaseContent } from '#content/showcases/content.ts';
import { showcaseButtons, places } from '#content/showcases/words.ts';

export function addressOf(piece: Piece) {
  if ('url' in piece) return piece.url;
  return 'image' in piece ? piece.image : piece.file;
}

/** A browser saves a file, or lets a script read it, only when it comes from the site itself. */
export const isSameOrigin = (address: string) => /^\/(?!\/)/.test(address);

export const extensionOf = (address: string) => /\.\w+(?=$|[?#])/.exec(address)?.[0] ?? '';

/** A name that every file system takes: "Short 1", "Armor On" gives `short-1-armor-on`. */
export const fileName = (...words: string[]) =>
  (
    words
      .join(' ')
      .toLowerCase()
      .replaceAll(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  )
    .join('-')
    .replace(/(?<=^.{80}).+/u, '');

function placeOf(link: string) {
  const host = /\/\/(?:www\.)?([^/?#]+)/.exec(link)?.[1]?.toLowerCase() ?? link;
  return places.find(([hosts]) => hosts.test(host))?.[1] ?? host;
}

/** Where a piece's button leads. When that is not to the file itself, `words` says where. */
export function linkFor(
  { church, purpose, sharedFolder, downloadsOpenFolder }: ShowcaseContent,
  piece: Piece,
  open = showcaseButtons.openOn,
): { href: string; download?: string; words?: string } {
  const href = addressOf(piece);
  const isStreamed = 'url' in piece && !piece.elsewhere && !isSameOrigin(href);
  const store = piece.download ?? (downloadsOpenFolder || isStreamed ? sharedFolder : undefined);
  if (store) return { href: store, words: showcaseButtons.downloadFrom(placeOf(store)) };
  if (!isSameOrigin(href))
    return { href, words: (isStreamed ? showcaseButtons.watchOn : open)(placeOf(href)) };
  // A sample's picture opens in the browser. A real church's picture downloads.
  if ('image' in piece && !purpose) return { href };
  return { href, download: fileName(church, piece.title) + extensionOf(href) };
}

export function piecesOf({ sermon, ...lists }: ShowcaseContent) {
  return {
    video: sermon.video ? [sermon.video] : [],
    thumbnails: sermon.thumbnails ?? [],
    shorts: lists.shorts,
    pictures: lists.pictures ?? [],
    announcements: lists.announcements,
    reminders: lists.reminders,
    podcast: lists.podcast ?? [],
    documents: lists.documents ?? [],
  } satisfies Record<string, Piece[]>;
}

export const addressesIn = (showcase: ShowcaseContent) =>
  Object.values(piecesOf(showcase)).flat().map(addressOf);

/** A page of links alone has nothing to put in a ZIP. */
export const hasDownloads = (showcase: ShowcaseContent) =>
  !!(showcase.sharedFolder ?? showcase.sermon.transcript) ||
  addressesIn(showcase).some(isSameOrigin);
