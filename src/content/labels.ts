/** Buttons that appear on several pages. */
export const labels = {
  freeSample: 'Get a Free Sample Edit',
  bookCall: 'Book a Free Call',
  pricing: 'See Pricing',
};
