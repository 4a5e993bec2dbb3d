import {
  BookOpen,
  CalendarDays,
  HeartHandshake,
  KeyRound,
  Mail,
  MessagesSquare,
  PenLine,
} from 'lucide-react';
import { art } from '#content/art.ts';
import { claimed, claims } from '#content/claims.ts';
import { pages } from '#content/pages.ts';
import type { Service } from './service.ts';

export const digitalMinistry: Service = {
  name: pages.digitalMinistry.title,
  hero: {
    title: 'Be present on the',
    accent: 'other six days.',
    lead: 'Your people open their phones long before they open the church door. We run your social media and email, so that they find you there with something worth reading.',
  },
  illustration: {
    kind: 'post',
    art: art('dove', 'tall'),
    account: 'Your church',
    caption: '“Peace I leave with you” John 14:27, KJV',
    comment: 'Can I just show up on Sunday?',
    reply: 'Of course. We’ll save you a seat.',
  },
  stats: claimed([
    { value: claims.engagement, label: 'more engagement' },
    { value: claims.followersPerMonth, label: 'followers a month' },
    { value: claims.hoursSaved, label: 'hours saved' },
    { value: claims.satisfaction, label: 'satisfaction' },
  ]),
  actions: ['freeSample', 'bookCall'],
  blocks: [
    {
      kind: 'side cards',
      art: art('mountain', 'round', 'amethyst'),
      heading: {
        eyebrow: 'How it works',
        title: 'A communications desk, without the desk',
        lead: 'Tell us what you are preaching and what is coming up. We take it from there.',
      },
      items: [
        {
          icon: CalendarDays,
          title: 'Planned ahead',
          text: 'A calendar built around your sermon series and the church year, so Easter never arrives as a surprise.',
        },
        {
          icon: PenLine,
          title: 'In your voice',
          text: 'We learn your phrases and your Bible translation from your preaching, then write as you would.',
        },
        {
          icon: MessagesSquare,
          title: 'Answered kindly',
          text: 'We reply to everyday questions. Prayer requests and hard news go straight to you.',
        },
        {
          icon: Mail,
          title: 'In the inbox too',
          text: 'A short email carries the same news to members who stay off social media.',
        },
      ],
    },
    {
      kind: 'windows',
      tone: 'night',
      heading: { eyebrow: 'An example week', title: 'From one Sunday to the next' },
      items: [
        { art: art('book', 'tall'), kicker: 'Monday', title: 'The full sermon' },
        { art: art('lamp', 'tall'), kicker: 'Tuesday', title: 'A verse to keep' },
        { art: art('water', 'tall', 'sapphire'), kicker: 'Wednesday', title: 'A call to pray' },
        { art: art('vine', 'tall'), kicker: 'Thursday', title: 'A clip to share' },
        { art: art('lily', 'tall'), kicker: 'Friday', title: 'The weekend email' },
        { art: art('church', 'tall'), kicker: 'Saturday', title: 'Come tomorrow' },
      ],
    },
    {
      kind: 'checklist',
      tone: 'sand',
      art: art('star', 'tall', 'amethyst'),
      heading: { eyebrow: 'What we handle', title: 'Cross these off your list' },
      items: [
        'Posting to Facebook, Instagram, YouTube and TikTok',
        'Captions, hashtags and picture descriptions',
        'Graphics for every series and event',
        'Stories and reels between the main posts',
        'Moderating comments and clearing out spam',
        'Your newsletter and its mailing list',
        'Profiles, links and service times kept correct',
        'A plain report on what people responded to',
      ],
    },
    {
      kind: 'cards',
      columns: 3,
      plain: true,
      heading: { eyebrow: 'In good hands', title: 'Why Churches Choose Us' },
      items: [
        {
          icon: BookOpen,
          title: 'We share your faith',
          text: 'Everyone here is a Christian. You will not have to explain Advent, or why a trend is wrong for your pulpit.',
        },
        {
          icon: HeartHandshake,
          title: 'We keep showing up',
          text: 'Posting carries on through holidays, exam season and the month your best volunteer moves away.',
        },
        {
          icon: KeyRound,
          title: 'You keep the keys',
          text: 'The accounts stay in your church’s name. We work as invited editors, and you can see everything we do.',
        },
      ],
    },
  ],
  closing: {
    title: 'Hand us the posting. Keep the pastoring.',
    lead: 'Show us your channels on a free call, and we will tell you where we would begin.',
    art: art('sunrise', 'round'),
    actions: ['bookCall', 'pricing'],
  },
};
