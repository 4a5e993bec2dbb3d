import type { Position } from '#content/own.ts';

const common = { countries: ['United States', 'Finland'], posted: '2026-12-01' };

export const positions: Position[] = [
  {
    title: 'Video Editor',
    type: 'Full-time',
    ...common,
    description:
      'Take a Sunday recording and find the minute that someone needs on Tuesday. You will cut full sermons and short clips, clean up the sound and set the subtitles.',
    requirements: [
      'Daily fluency in Premiere Pro or DaVinci Resolve',
      'A reel with both long and vertical edits',
      'An ear for speech: levels, room noise and pacing',
      'Care never to cut a preacher out of context',
    ],
  },
  {
    title: 'Content Strategist',
    type: 'Full-time',
    ...common,
    description:
      'Plan what each church says between Sundays. You will build its calendar around the preaching, write captions and emails in its voice, and tell the pastor what worked.',
    requirements: [
      'Clear, warm written English',
      'Experience running an organization’s social channels',
      'Enough Bible to check a reference and its context',
      'The knack of turning analytics into one next step',
    ],
  },
  {
    title: 'Web Developer',
    type: 'Full-time',
    ...common,
    description:
      'Build the site a family checks in the car on Sunday morning. You will make church websites that load on an old phone and that a volunteer can keep up to date.',
    requirements: [
      'Solid HTML, CSS and TypeScript',
      'Live sites that you can show us',
      'A working knowledge of accessibility and local search',
      'Patience in teaching people who do not code',
    ],
  },
  {
    title: 'Motion Graphics Designer',
    type: 'Part-time',
    ...common,
    description:
      'Give a sermon series its look, then set it moving. You will design openers, Scripture animations and countdowns that read from the back pew and on a phone.',
    requirements: [
      'Confidence in After Effects',
      'A strong eye for type and color',
      'Templates tidy enough for an editor to reuse',
      'A few regular hours each week that overlap with the team',
    ],
  },
];
