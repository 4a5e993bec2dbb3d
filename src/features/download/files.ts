import type { Piece, ShowcaseContent } from '#content/showcases/content.ts';
import { addressOf, isSameOrigin } from '#content/showcases/pieces.ts';
import { placeOf, showcaseButtons } from '#content/showcases/words.ts';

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
