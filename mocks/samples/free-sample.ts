import type { freeSample } from '#machines/free-sample.ts';
import { replies, stamp, visitor, type Samples } from '#mocks/samples.ts';

const videoUrl = 'https://youtu.be/sermon';

export const samples: Samples<typeof freeSample> = {
  events: [
    { type: 'form shown', idleMs: 3 * 3_600_000 },
    { type: 'restore', draft: { answers: { ...visitor, videoUrl, confirmed: false } } },
    {
      type: 'restore',
      draft: { answers: { ...visitor, videoUrl, confirmed: true }, sent: visitor },
    },
    { type: 'change', answers: { ...visitor, videoUrl, confirmed: true } },
    { type: 'change', answers: { email: 'pastor@', videoUrl: 'sermon', confirmed: false } },
    { type: 'leave field', field: 'email' },
    { type: 'submit', stamp },
  ],
  outputs: { send: replies(undefined) },
};
