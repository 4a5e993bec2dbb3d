import { own } from './plan.gen.ts';

const { name = 'Professional Ministry', dollarsPerMonth = 997, deliveryDays = 7 } = own;

/** The one paid offer. Pages show this price and checkout charges it. */
export const plan = {
  name,
  dollarsPerMonth,
  label: `${name} - $${dollarsPerMonth}/month`,
} as const;

export const freeSampleTerms = {
  deliveryDays,
  deliverables: [
    '3x_short_video_clips',
    'transcribed_message_text',
    '2x_quote_pictures',
    '1x_podcast_episode',
    '1x_landscape_video_with_subtitles',
  ],
} as const;
