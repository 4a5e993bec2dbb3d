import {
  Accessibility,
  CalendarDays,
  DoorOpen,
  HandCoins,
  HandHeart,
  Library,
  MapPin,
  PenLine,
  Radio,
  Wrench,
} from 'lucide-react';
import { websiteAddOn } from '#content/add-ons.ts';
import { art } from '#content/art.ts';
import { claims } from '#content/claims.ts';
import { pages } from '#content/pages.ts';
import { dollars } from '#content/plan.ts';
import type { Service } from './service.ts';

export const churchWebsite: Service = {
  name: pages.churchWebsite.title,
  hero: {
    title: 'Their first visit is',
    accent: 'to your website.',
    lead: 'When do you meet? Where do I park? Will my children be all right? We build church websites that answer those questions first, on whatever phone is asking.',
    note:
      websiteAddOn &&
      `A new site is ${dollars(websiteAddOn.price)}. Looking after it is part of the monthly plan.`,
  },
  illustration: {
    kind: 'website',
    art: art('church', 'wide'),
    name: 'Your church',
    links: ['Visit', 'Sermons', 'Give'],
    title: 'There is a seat for you this Sunday',
    action: 'Plan a visit',
  },
  actions: ['bookCall', 'pricing'],
  blocks: [
    {
      kind: 'cards',
      columns: 3,
      heading: { eyebrow: 'What it does', title: 'Six things people come looking for' },
      items: [
        {
          icon: MapPin,
          title: 'Plan a visit',
          text: 'Times, directions, what to wear and where the children go, all on one page.',
        },
        {
          icon: Library,
          title: 'Sermon library',
          text: 'Every message, sorted by series, speaker and book of the Bible.',
        },
        {
          icon: HandCoins,
          title: 'Online giving',
          text: 'One gift or a regular one, through the provider your treasurer already uses.',
        },
        {
          icon: CalendarDays,
          title: 'Events and sign-ups',
          text: 'A calendar that takes names for the retreat and clears itself afterward.',
        },
        {
          icon: Radio,
          title: 'Watch live',
          text: 'The stream at the same address every week, for those who cannot leave home.',
        },
        {
          icon: HandHeart,
          title: 'Prayer requests',
          text: 'A private form that reaches only the people you choose.',
        },
      ],
    },
    {
      kind: 'figure list',
      tone: 'night',
      heading: { eyebrow: 'What is included', title: 'Ready for Easter morning' },
      art: art('shield', 'round'),
      figure: { value: claims.uptime, label: 'uptime' },
      items: [
        'A design of your own',
        'Layouts for every screen',
        'Help writing every page',
        'Your old content moved across',
        'Staff and ministry pages',
        'A statement of faith page',
        'Newsletter sign-up',
        'Your domain name connected',
        'Hosting and a secure connection',
        'Backups and software updates',
        'Visitor figures you can read',
        'Training for your office team',
      ],
    },
    {
      kind: 'rows',
      art: art('lamp', 'round', 'emerald'),
      tone: 'sand',
      heading: {
        eyebrow: 'Why build with us',
        title: 'We remember being new',
      },
      items: [
        {
          icon: DoorOpen,
          title: 'Written for the outsider',
          text: 'Members know what “Fellowship Hall” means. We write for the person who doesn’t.',
        },
        {
          icon: Accessibility,
          title: 'Usable at any age',
          text: 'Large type, clear contrast and pages that work with a screen reader.',
        },
        {
          icon: PenLine,
          title: 'Easy to change',
          text: 'Snowed in? Your secretary can post the notice from the kitchen table.',
        },
        {
          icon: Wrench,
          title: 'Looked after',
          text: 'On the monthly plan we add each sermon and retire last year’s Christmas banner.',
        },
      ],
    },
  ],
  closing: {
    title: 'Let’s look at your site together',
    lead: 'We will go through it as a first-time visitor would.',
    art: art('church', 'round', 'amethyst'),
    actions: ['bookCall', 'pricing'],
  },
};
