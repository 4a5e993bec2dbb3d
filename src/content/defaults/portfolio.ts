import { art } from '#content/art.ts';
import type { Category } from '#content/own.ts';
import { sampleFilm } from '#content/videos/entry.ts';

export const portfolioCategories: Category[] = [
  {
    title: 'Sermon clips',
    description:
      'One thought from Sunday, cut so that it stands alone and reads with the sound off.',
    videos: [
      {
        title: 'Peace, Be Still',
        label: 'Mark 4:39',
        description: 'The turning point of a story, for the person whose week is the storm.',
        ...sampleFilm('peace-be-still'),
        poster: art('boat', 'tall', 'sapphire'),
      },
      {
        title: 'Armor On',
        label: 'Ephesians 6:11',
        description: 'A charge in three beats, made to be watched before the school run.',
        ...sampleFilm('armor-on'),
        poster: art('shield', 'tall'),
      },
      {
        title: 'The True Vine',
        label: 'John 15:5',
        description: 'The key verse of a series, posted the day before part one.',
        ...sampleFilm('the-true-vine'),
        poster: art('vine', 'tall'),
      },
    ],
  },
  {
    title: 'Scripture reels',
    description:
      'A single verse, set with care and paced for reading, for the days between services.',
    videos: [
      {
        title: 'Consider the Lilies',
        label: 'Matthew 6:28',
        description: 'A quiet word for anxious people, easy to send to a friend.',
        ...sampleFilm('consider-the-lilies'),
        poster: art('lily', 'tall'),
      },
      {
        title: 'A Lamp to My Feet',
        label: 'Psalm 119:105',
        description: 'A memory verse that children and grandparents can learn together.',
        ...sampleFilm('a-lamp-to-my-feet'),
        poster: art('lamp', 'tall'),
      },
      {
        title: 'In Due Season',
        label: 'Galatians 6:9',
        description: 'Encouragement for the volunteers who set out the chairs every week.',
        ...sampleFilm('in-due-season'),
        poster: art('wheat', 'tall'),
      },
    ],
  },
  {
    title: 'Invitations and reminders',
    description: 'Short posts that ask for one small step: pause, pray, or come this weekend.',
    videos: [
      {
        title: 'Time with God',
        label: 'Psalm 46:10',
        description: 'A midweek pause that brings the sermon back to mind.',
        ...sampleFilm('time-with-god'),
        poster: art('dove', 'tall'),
      },
      {
        title: 'Lift Your Eyes',
        label: 'Psalm 121:1-2',
        description: 'A call to the prayer meeting that begins by praying.',
        ...sampleFilm('lift-your-eyes'),
        poster: art('mountain', 'tall'),
      },
      {
        title: 'Living Water',
        label: 'John 7:37',
        description: 'An open door for the neighbor who has never been to church.',
        ...sampleFilm('living-water'),
        poster: art('water', 'tall'),
      },
    ],
  },
];
