import { Monitor, Palette, Radio, Search, Sparkles } from 'lucide-react';

/** Projects sold apart from the plan. Prices are whole US dollars. */
export const addOns = {
  website: {
    icon: Monitor,
    title: 'Website Design & Development',
    price: 2999,
    text: 'A new site, from the first sketch to launch day, with your service times, sermon library and giving page in place.',
  },
  brand: {
    icon: Palette,
    title: 'Brand Identity Package',
    price: 1499,
    text: 'A logo, colors and type that match from the road sign to the bulletin.',
  },
  motion: {
    icon: Sparkles,
    title: 'Motion Graphics Package',
    price: 200,
    text: 'An animated opener, name captions and a countdown for your screens.',
  },
  livestream: {
    icon: Radio,
    title: 'Livestream Setup & Support',
    price: 599,
    text: 'We set up your stream by video call and teach your volunteers to run it.',
  },
  seo: {
    icon: Search,
    title: 'SEO Optimization Package',
    price: 899,
    text: 'Your pages and map listing, tuned for the search “church near me”.',
  },
};
