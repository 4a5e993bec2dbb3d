// The build puts these words into each showcase, so no script carries them.
import { downloadWords, fileSize } from './words.ts';

const inAList = (things: string[]) => new Intl.ListFormat('en').format(things);

const nouns = {
  video: 'full sermon',
  thumbnails: 'thumbnail',
  shorts: 'short',
  pictures: 'picture',
  announcements: 'announcement',
  reminders: 'reminder',
  podcast: 'episode',
  documents: 'document',
};

export const zipWords = {
  all: downloadWords.all,
  /** For a ZIP that lacks something. With a video in it, a list of kinds would mislead too. */
  some({ videos, pictures, podcast }: Record<'videos' | 'pictures' | 'podcast', boolean>) {
    const kinds = [podcast && 'Podcast', pictures && 'Pictures', 'Texts'];
    return videos
      ? 'Download the Other Files'
      : `Download ${inAList(kinds.flatMap((kind) => kind || []))}`;
  },
  lacking: (list: keyof typeof nouns, count: number, all: number) =>
    `${count < all ? `${count} of ` : ''}the ${nouns[list]}${all > 1 ? 's' : ''}`,
  note: (bytes: number, lacking: string[]) =>
    `One ZIP file, ${fileSize(bytes)}.` +
    (lacking.length > 0 ? ` It does not hold ${inAList(lacking)}: use the links below.` : ''),
};
