import { Monitor, Palette, Radio, Search, Sparkles } from 'lucide-react';
import { own } from '#generated/agency/add-ons.ts';

const stock = [
  {
    title: 'Website Design & Development',
    price: 2999,
    description:
      'A new site, from the first sketch to launch day, with your service times, sermon library and giving page in place.',
  },
  {
    title: 'Brand Identity Package',
    price: 1499,
    description: 'A logo, colors and type that match from the road sign to the bulletin.',
  },
  {
    title: 'Motion Graphics Package',
    price: 200,
    description: 'An animated opener, name captions and a countdown for your screens.',
  },
  {
    title: 'Livestream Setup & Support',
    price: 599,
    description: 'We set up your stream by video call and teach your volunteers to run it.',
  },
  {
    title: 'SEO Optimization Package',
    price: 899,
    description: 'Your pages and map listing, tuned for the search “church near me”.',
  },
];

const icons = [
  [/web ?site/i, Monitor],
  [/brand|logo/i, Palette],
  [/stream|podcast/i, Radio],
  [/\bseo\b|search/i, Search],
] as const;

/** Projects sold apart from the plan. Prices are whole US dollars. */
export const addOns = (own ?? stock).map((addOn) => ({
  ...addOn,
  icon: icons.find(([words]) => words.test(addOn.title))?.[1] ?? Sparkles,
}));

export type AddOn = (typeof addOns)[number];

/** It has the large card, and the page about websites quotes its price. */
export const websiteAddOn = addOns.find(({ icon }) => icon === Monitor);
