import type { Piece, ShowcaseContent } from '#content/showcases/content.ts';
import { addressOf, isSameOrigin, piecesOf } from '#content/showcases/pieces.ts';
import { pieceNames, downloadWords } from '#content/showcases/words.ts';
import type { Archive, ZipEntry } from '#domain/archive.ts';
import { extensionOf, fileName } from './files.ts';

function entriesFor(label: string, piece: Piece): ZipEntry[] {
  const name = piece.title === label ? fileName(label) : fileName(label, piece.title);
  const { captions, subtitles = [] } = 'url' in piece ? piece : {};
  const files = [
    ...[addressOf(piece), captions ?? ''].map((url) => ({ name, url })),
    // A published file's name is unique, where two subtitles may share a language.
    ...subtitles.map(({ file }) => ({
      name: `${name}-subtitles/${file.replace(/^.*\/|\.\w+$/g, '')}`,
      url: file,
    })),
  ];
  return [
    ...files
      .filter(({ url }) => isSameOrigin(url))
      .map((file) => ({ ...file, name: file.name + extensionOf(file.url) })),
    ...(piece.caption ? [{ name: `${name}-caption.txt`, text: piece.caption }] : []),
  ];
}

/** Every file and text of a showcase, with a list of what is kept elsewhere. */
export function archiveOf(showcase: ShowcaseContent): Archive {
  const lists = piecesOf(showcase);
  const labelled = (Object.keys(lists) as (keyof typeof lists)[]).flatMap((list) =>
    lists[list].map((piece, index) => ({
      piece,
      label: list === 'video' ? pieceNames.video : `${pieceNames[list]} ${index + 1}`,
    })),
  );
  const texts = ['youtubeTitle', 'youtubeDescription', 'socialCaption', 'transcript'] as const;
  const links = labelled
    .filter(({ piece }) => !isSameOrigin(addressOf(piece)))
    .map(({ piece }) => `${piece.title}\n${piece.download ?? addressOf(piece)}`);
  const entries = [
    ...labelled.flatMap(({ label, piece }) => entriesFor(label, piece)),
    ...texts.flatMap((key) => {
      const text = showcase.sermon[key];
      return text ? { name: `${fileName(pieceNames[key])}.txt`, text } : [];
    }),
  ];
  if (links.length > 0)
    entries.push({
      name: downloadWords.links.name,
      text: [downloadWords.links.heading, ...links].join('\n\n'),
    });
  return { name: `${fileName(showcase.church)}.zip`, entries };
}
