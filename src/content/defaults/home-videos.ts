import { art } from '#content/art.ts';
import { type Playable, sampleFilm } from '#content/videos/entry.ts';

/** Side by side, the three posters make one sunrise. */
export const homeVideos: Playable[] = [
  {
    title: 'Morning Mercies',
    label: 'Sermon clip',
    ...sampleFilm('morning-mercies'),
    poster: art('sunrise-left', 'tall'),
  },
  {
    title: 'Light of the World',
    label: 'Scripture reel',
    ...sampleFilm('light-of-the-world'),
    poster: art('sunrise', 'tall'),
  },
  {
    title: 'Come and See',
    label: 'Invitation',
    ...sampleFilm('come-and-see'),
    poster: art('sunrise-right', 'tall'),
  },
];
