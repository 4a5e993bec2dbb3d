import { statSync } from 'node:fs';
import type { Shape } from '#content/art.ts';
import type { Attachment, Clip, Post, Still } from '#content/showcases/content.ts';
import { fileSize } from '#content/showcases/words.ts';
import { clipFrom, type Placed, titleOf } from '#scripts/folders/clips.ts';
import type { Folder } from '#scripts/folders/folder.ts';
import { addressFor, isFile, isInPublic, pictureFor } from '#scripts/folders/sources.ts';
import { extensionOf } from '#scripts/media/kinds.ts';
import { isDropboxPage } from '#scripts/media/thumbnails.ts';
import { isWide } from './sorting.ts';

/** The size of what a visitor would download from an address of ours. */
export function bytesAt({ published }: Folder, address: string) {
  const copy = published.get(address);
  return copy && 'path' in copy ? statSync(copy.path).size : 0;
}

/** Turns the sorted files and links into the pieces that the page shows. */
export function pieceMaker(folder: Folder, glass: (shape: Shape) => string) {
  const extras = ({ typed, captionFile }: Placed) => ({
    caption: typed.caption ?? (captionFile && folder.textIn(captionFile)),
    download: typed.download,
  });

  /** Only the sermon has other `names`, and it is always shown wide. */
  async function clip(piece: Placed, fallback: string, names?: string[]): Promise<Clip> {
    const wide = !!names || (isFile(piece.source) && isWide(piece.source));
    const shape = wide ? 'wide' : 'tall';
    const video = await clipFrom(folder, piece, { fallback, shape, glass, names });
    return { ...video, ...extras(piece), wide: wide || undefined };
  }

  async function still(piece: Placed, fallback: string): Promise<Still> {
    const { source, typed } = piece;
    const title = titleOf(folder, piece) || fallback;
    const preview = (await pictureFor(folder, source, 'preview')) ?? glass('round');
    // An SVG can hold scripts, so only its rasterised copy is published.
    const isDrawing = isFile(source) && extensionOf(source.name) === 'svg';
    const image = isDrawing ? preview : await addressFor(folder, source);
    const alt = typed.description ?? title;
    return {
      title,
      ...extras(piece),
      alt,
      image,
      preview: preview === image ? undefined : preview,
    };
  }

  const post = (piece: Placed, fallback: string): Promise<Post> =>
    piece.source.kind === 'picture' ? still(piece, fallback) : clip(piece, fallback);

  async function attachment(piece: Placed, fallback: string): Promise<Attachment> {
    const { source, typed } = piece;
    const file = await addressFor(folder, source);
    const facts = `${extensionOf(file).toUpperCase()}, ${fileSize(bytesAt(folder, file))}`;
    const isPage = !isFile(source) && !isInPublic(source) && isDropboxPage(file);
    return {
      title: titleOf(folder, piece) || fallback,
      ...extras(piece),
      file,
      label: typed.label ?? (isFile(source) ? facts : undefined),
      text: isFile(source) && source.kind === 'text' ? folder.textIn(source) : undefined,
      plays: (source.kind === 'audio' && !isPage) || undefined,
    };
  }

  return { clip, still, post, attachment };
}
