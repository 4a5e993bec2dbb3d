import { art } from './art.ts';
import { claims } from './claims.ts';

export const portfolio = {
  hero: {
    eyebrow: 'Portfolio',
    title: 'Small windows.',
    accent: 'The same light.',
    lead: 'A sermon has forty minutes, and a phone gives it one. Here are samples of what we do with that minute, for the people who were not in the room.',
  },
  trefoil: [art('lamp', 'round'), art('dove', 'round'), art('book', 'round')],
  formats: {
    heading: { eyebrow: 'What we create', title: 'A shape for every place it will be seen' },
    items: [
      {
        shape: 'tall',
        art: art('crown', 'tall'),
        title: 'Short videos',
        text: 'Upright clips that open on the strongest line and finish the thought.',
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
        title: 'Graphics',
        text: 'Quotes and notices for the feed, the newsletter and the foyer screen.',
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
      lead: /^1?$/.test(claims.churchesServed)
        ? 'The same for every church we serve, and for your free sample.'
        : `The same for all of the ${claims.churchesServed} churches we have served, and for your free sample.`,
    },
    items: [
      {
        title: 'Hear it all first',
        text: 'A clip must mean what the sermon meant, so we know the ending before we cut the middle.',
      },
      {
        title: 'Check every verse',
        text: 'Scripture on screen matches your translation word for word, with its reference.',
      },
      {
        title: 'Plan for silence',
        text: 'Many watch with the sound off. Captions are large, timed to the voice, and spell Habakkuk correctly.',
      },
      {
        title: 'Look like your church',
        text: 'The stained glass is our style. Your videos carry your colors, your type and your name.',
      },
    ],
  },
  tools: {
    eyebrow: 'In the workshop',
    title: 'What it is made with',
    lead: `We bring ${claims.softwareValue && `${claims.softwareValue} of `}professional software to the work. You bring a link.`,
  },
  closing: {
    title: 'The best sample is your own sermon',
    lead: 'Send one recording and see your preaching in these shapes, at no cost.',
    art: art('lamp', 'round', 'ruby'),
  },
} as const;
