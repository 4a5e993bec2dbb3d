/** Words that appear on several pages. */
export const labels = {
  freeSample: 'Get a Free Sample Edit',
  bookCall: 'Book a Free Call',
  pricing: 'See Pricing',
  home: 'Return to Home',
  reachUs: 'You can also reach us directly.',
  contents: 'On this page',
};

export const testimonialsHeading = { eyebrow: 'In their words', title: 'What churches say' };
