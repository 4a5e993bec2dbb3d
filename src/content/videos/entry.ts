/** `track` is the WebVTT that a player reads, and `file` is what the owner gave. */
export type Subtitles = { language?: string; label: string; track: string; file: string };

export type Playable = {
  title: string;
  /** A few words under the title, on the poster. */
  label: string;
  /** A Bunny Stream, YouTube or Vimeo address, or that of a file. */
  url: string;
  poster: string;
  wide?: boolean;
  /** A WebVTT file in public/. Only files take one: hosted players bring their own captions. */
  captions?: string;
  subtitles?: Subtitles[];
  /** We have no player for this link, so the poster opens it in a new tab, and says so. */
  elsewhere?: string;
};

/** One of the films that `npm run films` makes. `npm run doctor` lists those still in use. */
export const sampleFilm = (name: string) => ({
  url: `/films/${name}.mp4`,
  captions: `/films/${name}.vtt`,
});

export const videoWords = {
  play: 'Play',
  captions: 'English',
  slow: 'This video is slow to load.',
  failed: 'This video could not be loaded.',
  open: 'Open it in a new tab',
};
