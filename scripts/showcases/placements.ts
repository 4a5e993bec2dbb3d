import type { ShowcaseContent } from '#content/showcases/content.ts';
import { piecesOf } from '#content/showcases/pieces.ts';
import { pieceNames } from '#content/showcases/words.ts';
import type { Placed } from '#scripts/folders/clips.ts';
import type { Folder } from '#scripts/folders/folder.ts';
import { isFile, type Source } from '#scripts/folders/sources.ts';
import type { Sorted } from './sorting.ts';

/** Which file went where, so that the owner sees a wrong guess before the church does. */
export function describePlacements(folder: Folder, sorted: Sorted, content: ShowcaseContent) {
  const places = new Map<Source, string[]>(folder.files.map((file) => [file, []]));
  const add = (source: Source | string | undefined, place: string) =>
    typeof source === 'object' && places.set(source, [...(places.get(source) ?? []), place]);

  const made = piecesOf(content);
  function addPiece(piece: Placed, name: string, title?: string) {
    add(piece.source, title === name ? name : `${name}, "${title}"`);
    add(piece.poster, `${name}: poster`);
    add(piece.captionFile, `${name}: caption`);
    for (const file of piece.subtitles) add(file, `${name}: subtitles`);
  }

  add(sorted.picture, 'Top of the page');
  add(sorted.transcript, pieceNames.transcript);
  if (sorted.sermon) addPiece(sorted.sermon, pieceNames.video, made.video[0]?.title);
  for (const [list, pieces] of sorted.placed)
    for (const [index, piece] of pieces.entries())
      addPiece(piece, `${pieceNames[list]} ${index + 1}`, made[list][index]?.title);

  const rows = [...places].map(([source, where]) => ({
    name: isFile(source) ? source.name : source.address.replace(/(?<=^.{44}).{2,}/, '…'),
    where: where.join('; ') || 'Not on the page',
  }));
  const width = Math.max(...rows.map(({ name }) => name.length));
  return [folder.path, ...rows.map(({ name, where }) => `  ${name.padEnd(width)}  ${where}`)].join(
    '\n',
  );
}
