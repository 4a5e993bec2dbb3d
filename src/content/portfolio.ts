import { BookOpen, Ear, Palette, VolumeX } from 'lucide-react';
import { art } from './art.ts';
import { claims } from './claims.ts';

export const portfolio = {
  hero: {
    eyebrow: 'Portfolio',
    title: 'Small windows.',
    accent: 'The same light.',
    lead: 'A sermon has forty minutes, and a phone gives it one. Here is what we do with that minute. Press any window below to watch.',
  },
  trefoil: [art('lamp', 'round'), art('dove', 'round'), art('book', 'round')],
  formats: {
    heading: { eyebrow: 'What we create', title: 'A shape for every place it will be seen' },
    items: [
      {
        shape: 'tall',
        art: art('crown', 'tall'),
        title: 'Short videos',
        text: 'Upright clips that open on the strongest line and end on a full stop.',
      },
      {
        shape: 'wide',
        art: art('star', 'wide'),
        title: 'Sermon films',
        text: 'The whole message for YouTube, with a title, thumbnail and description.',
      },
      {
        shape: 'square',
        art: art('tree', 'wide'),
        title: 'Quotes and notices',
        text: 'Pictures for the feed, the newsletter and the screen in the foyer.',
      },
      {
        shape: 'round',
        art: art('rose', 'round'),
        title: 'Podcasts',
        text: 'Clear audio with cover art, ready for Spotify and Apple Podcasts.',
      },
    ],
  },
  why: {
    heading: {
      eyebrow: 'Why choose us',
      title: 'Four rules we edit by',
      lead: `They are how we have kept ${claims.satisfaction} satisfaction across ${claims.churchesServed} churches.`,
    },
    items: [
      {
        icon: Ear,
        title: 'Hear it all first',
        text: 'A clip must mean what the sermon meant, so we know the ending before we cut the middle.',
      },
      {
        icon: BookOpen,
        title: 'Check every verse',
        text: 'Scripture on screen matches your translation word for word, with its reference.',
      },
      {
        icon: VolumeX,
        title: 'Assume the sound is off',
        text: 'Captions are large, timed to the voice, and spell Habakkuk correctly.',
      },
      {
        icon: Palette,
        title: 'Look like your church',
        text: 'The stained glass is our style. Your videos carry your colors, your type and your name.',
      },
    ],
  },
  tools: {
    eyebrow: 'In the workshop',
    title: 'What it is made with',
    lead: `We bring ${claims.softwareValue} of professional software to the work. You bring a link.`,
  },
  closing: {
    title: 'The best sample is your own sermon',
    lead: 'Send one recording and see your preaching in these shapes, at no cost.',
    art: art('lamp', 'round', 'ruby'),
  },
} as const;
