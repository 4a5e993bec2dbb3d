import { plan } from '#domain/plan.ts';
import { own } from '#generated/agency/plan.ts';
import { claims, counted, languages } from './claims.ts';

/** Whole US dollars, with a comma between thousands. `Intl` is slow to start on a phone. */
export const dollars = (amount: number) => `$${amount}`.replaceAll(/\B(?=(\d{3})+\b)/g, ',');

export const planPrice = dollars(plan.dollarsPerMonth);
export const planPricePerMonth = `${planPrice}/month`;

const monthly = (amount: string) => amount && `${amount} a month`;

/** Everything in the plan, as checkout and the showcases list it. */
export const planFeatures =
  own ??
  [
    monthly(counted(claims.sermonVideosPerMonth, 'edited sermon video')),
    monthly(counted(claims.clipsPerMonth, 'short clip')),
    'Unlimited design requests',
    'Social media management',
    'Website management',
    'Email marketing',
    languages && `Subtitles in ${languages}`,
    'Podcast episodes and transcripts',
    'Thumbnails, titles and captions',
    'Paid advertising management',
    'Content strategy and calendar',
    'Custom projects for your events',
  ].filter(Boolean);

/** The plan card's short list. */
export const planHighlights = planFeatures.slice(0, 6);
