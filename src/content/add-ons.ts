import { Monitor, Palette, Radio, Search, Sparkles } from 'lucide-react';
import { own } from '#generated/agency/add-ons.ts';

const icons = [
  [/web ?site/i, Monitor],
  [/brand|logo/i, Palette],
  [/stream|podcast/i, Radio],
  [/\bseo\b|search/i, Search],
] as const;

/** Projects sold apart from the plan. Prices are whole US dollars. */
export const addOns = own.map((addOn) => ({
  ...addOn,
  icon: icons.find(([words]) => words.test(addOn.title))?.[1] ?? Sparkles,
}));

export type AddOn = (typeof addOns)[number];

/** It has the large card, and the page about websites quotes its price. */
export const websiteAddOn = addOns.find(({ icon }) => icon === Monitor);
