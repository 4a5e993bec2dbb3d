import type { Piece, ShowcaseContent } from './content.ts';

export function addressOf(piece: Piece) {
  if ('url' in piece) return piece.url;
  return 'image' in piece ? piece.image : piece.file;
}

/** A browser saves a file, or lets a script read it, only when it comes from the site itself. */
export const isSameOrigin = (address: string) => /^\/(?!\/)/.test(address);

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
