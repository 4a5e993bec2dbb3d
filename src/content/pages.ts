import { brand } from './brand.ts';

export type PageMeta = { title: string; description: string; noindex?: boolean };

/** How each page appears in a browser tab, a search result and a shared link. */
export const pages = {
  home: {
    title: 'Digital media for churches',
    description:
      'Send us Sunday’s recording and we turn it into clips, quotes, a podcast and more. Your first sample edit is free.',
  },
  portfolio: {
    title: 'Portfolio',
    description: 'Watch sample sermon clips, Scripture reels and invitations, made for the phone.',
  },
  pricing: {
    title: 'Pricing',
    description: 'Start with a free sample edit, then one flat monthly plan. Cancel anytime.',
  },
  payment: {
    title: 'Checkout',
    description: 'See everything in the monthly plan and continue to secure checkout.',
  },
  paymentSuccess: {
    title: 'Your subscription',
    description: 'The status of your subscription, and what happens next.',
    noindex: true,
  },
  team: {
    title: 'Our team',
    description: 'Meet our team, and the global Christian workforce we are building.',
  },
  contact: {
    title: 'Get in Touch',
    description:
      'Ask us about your church’s video, social media or website by form, email or phone.',
  },
  hiring: {
    title: 'Careers',
    description: 'Remote work for Christian editors, strategists, developers and designers.',
  },
  bookCall: {
    title: 'Book a free strategy call',
    description: 'Pick a time, tell us where your ministry is, and leave with a plan.',
  },
  privacy: {
    title: 'Privacy',
    description: 'What this site stores, where it is sent, and how to have it erased.',
  },
  terms: {
    title: 'Terms',
    description: `The terms on which ${brand.name} works for a church.`,
  },
  sermonTransformation: {
    title: 'Sermon Transformation',
    description: 'One sermon recording becomes a week of clips, posts and a podcast episode.',
  },
  digitalMinistry: {
    title: 'Digital Ministry',
    description: 'We plan, post and reply on your church’s social channels, in your voice.',
  },
  churchWebsite: {
    title: 'Church Website',
    description: 'A church website with service times, sermons and giving, easy on any phone.',
  },
  communityGrowth: {
    title: 'Community Growth',
    description: 'Local campaigns that bring first-time visitors through your church’s door.',
  },
  manageCall: {
    title: 'Your call',
    description: 'See when your strategy call is, and move or cancel it.',
    noindex: true,
  },
  sendSermon: {
    title: 'Send a sermon',
    description: 'Send us the link to this week’s recording.',
    noindex: true,
  },
  freeSample: {
    title: 'Your free sample edit',
    description: 'Send us one sermon, and see what it becomes.',
    noindex: true,
  },
  notFound: {
    title: 'Page not found',
    description: `This address does not lead to a page at ${brand.name}.`,
    noindex: true,
  },
} satisfies Record<string, PageMeta>;
