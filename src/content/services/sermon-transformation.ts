import { Captions, Clapperboard, Mic, MonitorPlay, Play, Plus, Quote } from 'lucide-react';
import { freeSampleTerms } from '#domain/plan.ts';
import { art } from '#content/art.ts';
import { claimed, claims, languages } from '#content/claims.ts';
import { pages } from '#content/pages.ts';
import type { Service } from './service.ts';

/** An arch for each piece: the middle of a range, and 12 at most. */
function tally(value: string, label: string, icon: typeof Play) {
  const [least = 0, most = least] = value.match(/\d+/g)?.map(Number) ?? [];
  return { value, label, icon, panes: Math.min(Math.round((least + most) / 2), 12) };
}

const countedPieces = claimed([
  tally(claims.shortVideosPerSermon, 'short videos', Play),
  tally(claims.postsPerSermon, 'social posts', Quote),
]);

export const sermonTransformation: Service = {
  name: pages.sermonTransformation.title,
  hero: {
    title: 'You studied all week.',
    accent: 'Let it last past noon.',
    lead: 'Send one link on Monday. We find the moments that people will want to hear again, and hand them back cut, captioned and ready to post.',
    note: `Your first sermon is free, and back with you within ${freeSampleTerms.deliveryDays} days.`,
  },
  illustration: {
    kind: 'recording',
    art: art('book', 'wide'),
    label: 'Sunday’s recording',
    clips: [
      { art: art('boat', 'tall'), label: 'The story' },
      { art: art('lamp', 'tall', 'sapphire'), label: 'The verse' },
      { art: art('shield', 'tall'), label: 'The charge' },
    ],
  },
  actions: ['freeSample', 'bookCall'],
  blocks: [
    {
      kind: 'cards',
      columns: 4,
      heading: {
        eyebrow: 'What we make of it',
        title: 'For people who watch, scroll, listen or read',
      },
      items: [
        {
          icon: MonitorPlay,
          title: 'The full sermon',
          text: 'Trimmed to the message, with the sound evened out and each Bible passage on screen as you read it.',
        },
        {
          icon: Clapperboard,
          title: 'Short clips',
          text: 'One whole thought in about a minute, framed upright for Reels, Shorts and TikTok.',
        },
        {
          icon: Mic,
          title: 'A podcast episode',
          text: 'For the nurse on Sunday shift and the driver on a long road, with show notes written.',
        },
        {
          icon: Captions,
          title: 'Text and subtitles',
          text: `A clean transcript, quote pictures drawn from it, and subtitles${languages && ` in ${languages}`}.`,
        },
      ],
    },
    {
      kind: 'tally',
      tone: 'night',
      heading: {
        eyebrow: 'Loaves and fishes',
        title: 'One sermon goes a long way',
      },
      art: art('wheat', 'round'),
      figure: { value: claims.piecesPerSermon, label: 'pieces of content to be found in it' },
      parts:
        countedPieces.length > 0
          ? [
              ...countedPieces,
              {
                value: 'Plus',
                label: 'the full video, podcast, transcript and quotes',
                panes: 5,
                icon: Plus,
              },
            ]
          : [],
    },
    {
      kind: 'steps',
      tone: 'sand',
      heading: {
        eyebrow: `Our ${claims.processSteps && `${claims.processSteps}-step `}process`,
        title: 'Two steps are yours, and both are short',
      },
      items: [
        {
          title: 'Submit Your Sermon',
          text: 'Paste a link to the livestream or the file. There is no need to trim it first.',
        },
        {
          title: 'Content Creation',
          text: 'An editor listens from start to finish, marks the passages that stand alone, and cuts them.',
        },
        {
          title: 'Review & Approval',
          text: 'Watch on your phone and say yes, or tell us what to change. Nothing goes out before you do.',
        },
        {
          title: 'Strategic Distribution',
          text: 'We spread the pieces across the week, each on the channel that suits it.',
        },
      ],
    },
    {
      kind: 'checklist',
      art: art('wheat', 'tall'),
      artFirst: true,
      heading: { eyebrow: 'The benefits', title: 'What changes by next Sunday' },
      items: [
        'Members who were away catch up before small group',
        'Your people have something easy to send to a friend',
        'A newcomer hears you preach before deciding to visit',
        'Deaf members and those still learning English can follow along',
        'Old sermons can be searched by a phrase or a verse',
        'Your volunteers get their evenings back',
      ],
    },
  ],
  closing: {
    title: 'The hard part is already preached',
    lead: 'Send us the link, and judge us by what comes back.',
    art: art('book', 'round', 'amethyst'),
    actions: ['freeSample', 'pricing'],
  },
};
