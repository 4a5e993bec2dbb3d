import type { Picture, Showcase } from '#content/showcases/showcase.ts';
import { pieces } from '#content/showcases/words.ts';
import type { VideoEntry } from '#content/videos/entry.ts';
import { saveZip, type ZipEntry } from '#effects/zip.ts';
import { addressOf, extensionOf, fileName, isOurs } from './files.ts';

function entriesFor(
  label: string,
  piece: (VideoEntry | Picture) & { caption?: string },
): ZipEntry[] {
  const name = fileName(label, piece.title);
  const addresses = [
    addressOf(piece),
    ...('url' in piece && piece.captions ? [piece.captions] : []),
  ];
  return [
    ...addresses.map((url) =>
      isOurs(url)
        ? { name: name + extensionOf(url), url }
        : { name: `${name}-link.txt`, text: url },
    ),
    ...(piece.caption ? [{ name: `${name}-caption.txt`, text: piece.caption }] : []),
  ];
}

/** Saves every file and text of a showcase as one ZIP. What is hosted elsewhere goes in as a link. */
export function saveShowcase({ church, sermon, ...posts }: Showcase) {
  const numbered = (label: string, list: (VideoEntry | Picture)[] = []) =>
    list.flatMap((piece, index) => entriesFor(`${label} ${index + 1}`, piece));
  const texts = ['youtubeTitle', 'youtubeDescription', 'socialCaption', 'transcript'] as const;
  const lists = ['shorts', 'announcements', 'reminders'] as const;
  return saveZip(`${fileName(church)}.zip`, [
    ...entriesFor(pieces.video, sermon.video),
    ...numbered(pieces.thumbnail, sermon.thumbnails),
    ...texts.map((text) => ({ name: `${fileName(pieces[text])}.txt`, text: sermon[text] })),
    ...lists.flatMap((list) => numbered(pieces[list], posts[list])),
  ]);
}
