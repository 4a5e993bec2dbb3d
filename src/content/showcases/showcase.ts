import type { VideoEntry } from '../videos/entry.ts';

/** A picture in public/ or on a CDN. `alt` repeats any words that it holds. */
export type Picture = { title: string; image: string; alt: string };

/** A 9:16 video or a square picture, with the caption to post beside it. */
type Post = (VideoEntry | Picture) & { caption: string };

/** Everything made from one sermon for one church. */
export type Showcase = {
  church: string;
  /** A round window for the top of the page. */
  art: string;
  /** "Download All Content" opens this folder. Without one it gives a ZIP of the page's files. */
  sharedFolder?: string;
  /** Sends every video and picture download to the shared folder too, when there is one. */
  downloadsOpenFolder?: boolean;
  sermon: {
    video: VideoEntry;
    /** 16:9 pictures. With these, the page links to the video and does not embed it. */
    thumbnails?: Picture[];
    youtubeTitle: string;
    youtubeDescription: string;
    socialCaption: string;
    transcript: string;
  };
  shorts: Post[];
  announcements: Post[];
  reminders: Post[];
};
