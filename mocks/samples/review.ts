import type { review } from '#machines/review.ts';
import { replies, stamp, type Samples } from '#mocks/samples.ts';

const page = { ministry: 'Grace', showcase: 'grace-7k2m9p4q3xwzbc', edition_id: '1a2b3c4d' };
const answers = {
  name: '',
  email: '',
  showcase: page.showcase,
  pieces: ['Short 2'],
  message: 'Start it a line earlier.',
};

export const samples: Samples<typeof review> = {
  events: [
    { type: 'form shown', idleMs: 3 * 3_600_000 },
    { type: 'restore', draft: { answers } },
    { type: 'restore', draft: { answers, sent: answers } },
    { type: 'change', answers },
    { type: 'change', answers: { message: '' } },
    { type: 'approve', stamp, page },
    { type: 'ask for change', stamp, page },
    { type: 'arrived', result: {} },
    { type: 'remembered', verdict: 'work_approved' },
    { type: 'remembered', verdict: 'change_requested' },
    { type: 'remembered' },
  ],
  outputs: { send: replies(undefined) },
};
