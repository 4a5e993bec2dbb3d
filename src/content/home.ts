import {
  BookOpen,
  Captions,
  Clapperboard,
  Globe,
  HandHeart,
  Mic,
  Quote,
  Share2,
  Speech,
  Users,
} from 'lucide-react';
import { freeSampleTerms } from '#domain/plan.ts';
import { claimed, claims, languages, spotsLeft } from './claims.ts';
import { deliverables } from './deliverables.ts';
import { pages } from './pages.ts';

export const hero = {
  eyebrow: pages.home.title,
  title: 'Preach it once.',
  accent: 'Let it shine\nall week.',
  lead: 'Send us Sunday’s recording. We turn it into clips, quotes, a podcast and more, so your people hear it again on Tuesday and your neighbors hear it at all.',
  portfolio: 'See Our Work',
  note: `No card needed. Delivered within ${freeSampleTerms.deliveryDays} days.`,
  samples: [
    ...deliverables.filter(({ icon }) => [Clapperboard, Quote, Mic].includes(icon)),
    { icon: Captions, label: `Subtitles${languages && ` in ${languages}`}` },
  ],
  stats: claimed([
    { value: claims.churchesServed, label: 'churches served' },
    { value: claims.piecesPerSermon, label: 'pieces from one sermon' },
    { value: claims.hoursSaved, label: 'hours saved' },
    { value: claims.satisfaction, label: 'satisfaction' },
  ]),
};

export const showcase = {
  eyebrow: 'Made for the phone in their pocket',
  title: 'Sixty seconds that carry the whole message',
  portfolio: 'View Portfolio',
};

export const values = {
  eyebrow: 'What we hold to',
  title: 'We handle a sermon as a sermon',
  verse: 'So then faith cometh by hearing, and hearing by the word of God.',
  reference: 'Romans 10:17, KJV',
  items: [
    {
      icon: BookOpen,
      title: 'Faithful to the text',
      text: 'We cut for length and never for effect. A clip says what you said, with the verse in its context.',
    },
    {
      icon: Speech,
      title: 'In your own voice',
      text: 'A country chapel should not sound like a city campus. Captions and colors follow your church, and you approve them first.',
    },
    {
      icon: HandHeart,
      title: 'Made by believers',
      text: 'Everyone who edits your message is a Christian. They know which minute matters, because they listened to all of it.',
    },
  ],
};

const learnMore = 'Learn more';

export const services = {
  eyebrow: 'What we do',
  title: 'A media team for churches that don’t have one',
  items: [
    {
      icon: Clapperboard,
      title: pages.sermonTransformation.title,
      text: 'One recording becomes a week of clips, posts and a podcast episode.',
      link: { to: '/services/sermon-transformation', label: learnMore },
    },
    {
      icon: Share2,
      title: pages.digitalMinistry.title,
      text: 'We plan, post and reply on your channels, so they never go quiet.',
      link: { to: '/services/digital-ministry', label: learnMore },
    },
    {
      icon: Globe,
      title: pages.churchWebsite.title,
      text: 'Service times, sermons and giving, easy to find on any phone.',
      link: { to: '/services/church-website', label: learnMore },
    },
    {
      icon: Users,
      title: pages.communityGrowth.title,
      text: 'Local campaigns that bring first-time visitors through the door.',
      link: { to: '/services/community-growth', label: learnMore },
    },
  ],
} as const;

export const closing = {
  eyebrow: spotsLeft,
  title: 'Start with last Sunday',
  lead: 'Paste a link to one recording and see what it becomes.',
};
