export type VideoEntry = {
  title: string;
  /** A few words under the title, on the poster. */
  label: string;
  /** A pasted Bunny Stream, YouTube or Vimeo address, or an .mp4 or .webm file. */
  url: string;
  /** A WebVTT file in public/. Only files take one: hosted players bring their own captions. */
  captions?: string;
  poster: string;
};

/** `track` is the WebVTT that a player reads, and `file` is what the owner gave. */
export type Subtitles = { language?: string; label: string; track: string; file: string };

/** A video as an owner's folder can describe it. */
export type Playable = VideoEntry & {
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
