import type { Testimonial } from '#content/own.ts';
import type { Playable } from '#content/videos/entry.ts';
import type { ReviewedPage } from '#domain/forms/review.ts';

type Extras = {
  caption?: string;
  /** A link to the piece in full quality, such as a file on Drive. */
  download?: string;
};

export type Clip = Playable & Extras;

/** The page shows the small `preview`, and a visitor saves `image`. `alt` repeats its words. */
export type Still = Extras & { title: string; image: string; alt: string; preview?: string };

/** An episode or a document: a file of ours, or a link. The page shows a `text` in full. */
export type Attachment = Extras & {
  title: string;
  file: string;
  label?: string;
  text?: string;
  /** The address is that of the sound itself, and not of a page. */
  plays?: boolean;
};

/** A client's page, and the names of its pieces. */
export type Review = { page: ReviewedPage; pieces: string[] };

export type Post = Clip | Still;
export type Piece = Post | Attachment;

/** What the build makes of a folder in showcases/. */
export type ShowcaseContent = {
  church: string;
  /** A real church's page makes a pitch, delivers its free edit or is a client's. Any other is a sample. */
  purpose?: 'pitch' | 'delivery' | 'client';
  /** What a client is asked to approve. A page with nothing on it has none. */
  review?: Review;
  message?: string;
  /** A round window for the top of the page, and the church's own picture for its middle. */
  art: string;
  picture?: string;
  /** The button that packs the page's own files, and the line under it. */
  zip?: { label: string; note: string };
  sharedFolder?: string;
  downloadsOpenFolder?: boolean;
  sermon: {
    video?: Clip;
    thumbnails?: Still[];
    youtubeTitle?: string;
    youtubeDescription?: string;
    socialCaption?: string;
    transcript?: string;
  };
  shorts: Post[];
  pictures?: Post[];
  announcements: Post[];
  reminders: Post[];
  podcast?: Attachment[];
  documents?: Attachment[];
  testimonials?: Testimonial[];
};
