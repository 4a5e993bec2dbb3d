import type { Mood, Scene } from '#content/art.ts';

const campionServices = ['Sabbath School 9:30 AM', 'Worship 10:45 AM'];

export type Picture = {
  layout: 'announcement' | 'quote' | 'thumbnail';
  scene: Scene;
  mood?: Mood;
  eyebrow: string;
  title: string;
  /** The end of the title, in the highlight colour. */
  accent: string;
  details?: string[];
};

export const pictures: Record<string, Picture> = {
  'campion-service-invitation': {
    layout: 'announcement',
    scene: 'church',
    eyebrow: 'Campion Church',
    title: 'There’s a seat for you',
    accent: 'this Sabbath',
    details: campionServices,
  },
  'campion-astonishing-discoveries': {
    layout: 'announcement',
    scene: 'book',
    eyebrow: 'Campion Church',
    title: 'Astonishing',
    accent: 'Discoveries',
    details: ['Open the Bible with us.', 'Bring your questions.'],
  },
  'ascent-thumbnail-help': {
    layout: 'thumbnail',
    scene: 'mountain',
    eyebrow: 'Psalm 121',
    title: 'Where does',
    accent: 'help come from?',
  },
  'ascent-thumbnail-awake': {
    layout: 'thumbnail',
    scene: 'star',
    eyebrow: 'Psalm 121',
    title: 'God is',
    accent: 'still awake',
  },
  'ascent-sunday-invitation': {
    layout: 'announcement',
    scene: 'sunrise',
    eyebrow: 'Ascent Church',
    title: 'Come as you are',
    accent: 'this Sunday',
    details: ['Songs for the Climb,', 'a series in the Psalms'],
  },
  'ascent-small-groups': {
    layout: 'announcement',
    scene: 'tree',
    mood: 'sapphire',
    eyebrow: 'Ascent Church',
    title: 'Don’t climb',
    accent: 'alone',
    details: ['Find a small group', 'near you.'],
  },
  'ascent-quote': {
    layout: 'quote',
    scene: 'lamp',
    mood: 'sapphire',
    eyebrow: 'Psalm 121:3 · KJV',
    title: 'He that keepeth thee',
    accent: 'will not slumber.',
  },
  'scbcny-sunday-worship': {
    layout: 'announcement',
    scene: 'dove',
    mood: 'ruby',
    eyebrow: 'SCBCNY',
    title: 'Worship with us',
    accent: 'this Sunday',
    details: ['Bring the family.', 'Bring a friend.'],
  },
  'scbcny-community-meal': {
    layout: 'announcement',
    scene: 'wheat',
    mood: 'amethyst',
    eyebrow: 'SCBCNY',
    title: 'Pull up',
    accent: 'a chair',
    details: ['A community meal', 'for all our neighbors'],
  },
  'scbcny-quote': {
    layout: 'quote',
    scene: 'vine',
    mood: 'ruby',
    eyebrow: 'John 15:9 · KJV',
    title: 'So have I loved you:',
    accent: 'continue ye in my love.',
  },
};
