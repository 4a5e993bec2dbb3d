import { HandCoins, Sprout, Users } from 'lucide-react';
import { art } from '#content/art.ts';
import { claimed, claims } from '#content/claims.ts';
import { pages } from '#content/pages.ts';
import type { Service } from './service.ts';

export const communityGrowth: Service = {
  name: pages.communityGrowth.title,
  hero: {
    title: 'Meet the neighbors',
    accent: 'who drive past.',
    lead: 'Someone a few streets away is thinking about church and doesn’t know where to start. We run local campaigns that find them, invite them and follow up.',
  },
  wide: true,
  illustration: { kind: 'arcade', art: art('vine', 'wide', 'ruby') },
  actions: ['bookCall', 'pricing'],
  blocks: [
    {
      kind: 'stat cards',
      art: art('rose', 'round'),
      heading: { eyebrow: 'In numbers', title: 'An invitation travels farther online' },
      items: claimed([
        { value: claims.growthVisitors, label: 'more visitors' },
        { value: claims.growthEngagement, label: 'more engagement' },
        { value: claims.foundChurchOnline, label: 'found their church online' },
        { value: claims.churchesServed, label: 'churches served' },
      ]),
    },
    {
      kind: 'windows',
      tone: 'night',
      heading: {
        eyebrow: 'The strategy',
        title: 'We plant and water',
        lead: '“I have planted, Apollos watered; but God gave the increase.” 1\u00a0Corinthians\u00a03:6,\u00a0KJV',
      },
      items: [
        {
          art: art('star', 'tall'),
          kicker: 'Be found',
          title: 'Local search',
          text: 'When someone new in town looks for a church, yours is on the map with the right times.',
        },
        {
          art: art('wheat', 'tall', 'ruby'),
          kicker: 'Sow',
          title: 'Nearby ads',
          text: 'A short, honest invitation, shown only to people who live close enough to come.',
        },
        {
          art: art('water', 'tall'),
          kicker: 'Water',
          title: 'Gentle follow-up',
          text: 'A note before their first Sunday and another after it, in your name.',
        },
        {
          art: art('tree', 'tall', 'emerald'),
          kicker: 'Take root',
          title: 'A next step',
          text: 'A group, a class or a place to serve, so that a visitor becomes a familiar face.',
        },
      ],
    },
    {
      kind: 'checklist',
      art: art('mountain', 'tall'),
      artFirst: true,
      heading: { eyebrow: 'In a campaign', title: 'From the first idea to the final count' },
      items: [
        'A study of who lives around your church',
        'Easter, Christmas and back-to-school plans',
        'Ads written, designed and managed',
        'A welcome video with your pastor',
        'A landing page for each event',
        'Invitations your members can forward',
        'Welcome emails for first-time guests',
        'A review of what worked and what to drop',
      ],
    },
    {
      kind: 'cards',
      columns: 3,
      tone: 'sand',
      heading: { eyebrow: 'Why grow with us', title: 'Growth you can explain to your elders' },
      items: [
        {
          icon: Users,
          title: 'We count people',
          text: 'Views are pleasant. What we ask you each month is who came, and who came back.',
        },
        {
          icon: HandCoins,
          title: 'We respect the offering',
          text: 'You set the advertising budget and see where each dollar of it went.',
        },
        {
          icon: Sprout,
          title: 'We show you as you are',
          text: 'Your own faces and your own building, so that Sunday matches the invitation.',
        },
      ],
    },
  ],
  closing: {
    title: 'Tell us about your town',
    lead: 'Who lives there, and who is missing from your pews?',
    art: art('tree', 'round'),
    actions: ['bookCall', 'pricing'],
  },
};
