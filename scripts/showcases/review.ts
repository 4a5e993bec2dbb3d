import { createHash } from 'node:crypto';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { addressOf, piecesOf } from '#content/showcases/pieces.ts';
import { pieceNames } from '#content/showcases/words.ts';
import type { Folder } from '#scripts/folders/folder.ts';

const texts = ['youtubeTitle', 'youtubeDescription', 'socialCaption', 'transcript'] as const;

/** The pieces that a client can name, and an id that changes when one of them does. */
export function reviewOf(showcase: string, { published }: Folder, content: ShowcaseContent) {
  if (content.purpose !== 'client') return undefined;
  const made = Object.entries(piecesOf(content)).flatMap(([list, pieces]) =>
    pieces.map((piece, index) => {
      const kind = pieceNames[list as keyof typeof pieceNames];
      const name = list === 'video' ? kind : `${kind} ${index + 1}`;
      // A copy's path is a hash of its content.
      const state = [published.get(addressOf(piece)) ?? addressOf(piece), piece.caption];
      return { label: piece.title === name ? name : `${name}: ${piece.title}`, state };
    }),
  );
  const written = texts.flatMap((key) =>
    content.sermon[key] ? { label: pieceNames[key], state: content.sermon[key] } : [],
  );
  const all = [...made, ...written];
  if (all.length === 0 && !content.sharedFolder) return undefined;
  const edition_id = createHash('sha256')
    .update(JSON.stringify([showcase, all]))
    .digest('hex')
    .slice(0, 12);
  // An answer may hold 200 characters a line.
  const pieces = all.map(({ label }) => label.replace(/(?<=^.{150}).{2,}/u, '…'));
  return { page: { ministry: content.church, showcase, edition_id }, pieces };
}
