import {
  Clapperboard,
  Compass,
  Globe,
  Mail,
  Palette,
  Share2,
  Sparkles,
  Target,
} from 'lucide-react';

/** On a real church's page. */
export const nextStep = { eyebrow: 'Your next step', plan: 'Start the Monthly Plan' };

export const partnership = {
  eyebrow: 'This, every week',
  title: 'Complete Digital Ministry Partnership',
  lead: 'You have seen what one sermon becomes. As your media team we do the same with every one, and look after the rest of your church’s life online.',
  period: '/month',
  terms: 'US dollars. Cancel anytime.',
  included: "What's Included Every Month",
  action: 'Schedule Free Consultation',
  services: [
    {
      icon: Clapperboard,
      title: 'Content Creation',
      text: 'Each sermon edited in full, then cut into clips, quotes and a podcast episode.',
    },
    {
      icon: Globe,
      title: 'Website Management',
      text: 'New sermons posted, events kept current and service times always right.',
    },
    {
      icon: Share2,
      title: 'Social Media',
      text: 'Posts scheduled through the week, and comments answered in your voice.',
    },
    {
      icon: Mail,
      title: 'Email Marketing',
      text: 'A newsletter people open, and a warm welcome for first-time guests.',
    },
    {
      icon: Target,
      title: 'Paid Advertising',
      text: 'Invitations shown to the neighbors who live a short drive from your door.',
    },
    {
      icon: Palette,
      title: 'Graphic Design',
      text: 'Series art, slides, flyers and banners that look like one church.',
    },
    {
      icon: Compass,
      title: 'Content Strategy',
      text: 'A calendar built around your preaching plan and the church year.',
    },
    {
      icon: Sparkles,
      title: 'Custom Projects',
      text: 'A baptism film, a mission report, a Christmas invitation: just ask.',
    },
  ],
};
