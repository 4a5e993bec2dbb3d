const name = 'Professional Ministry';
const dollarsPerMonth = 997;

/** The one paid offer. Pages show this price and checkout charges it. */
export const plan = {
  name,
  dollarsPerMonth,
  label: `${name} - $${dollarsPerMonth}/month`,
} as const;

export const freeSampleTerms = {
  deliveryDays: 7,
  deliverables: [
    '3x_short_video_clips',
    'transcribed_message_text',
    '2x_quote_pictures',
    '1x_podcast_episode',
    '1x_landscape_video_with_subtitles',
  ],
} as const;
