import type { checkout } from '#machines/checkout.ts';
import { replies, stamp, visitor, type Samples } from '#mocks/samples.ts';

const answers = { ...visitor, phone: '', needs: 'Four reels a week' };

export const samples: Samples<typeof checkout> = {
  input: { entry: 'dialog' },
  events: [
    { type: 'form shown', idleMs: 3 * 3_600_000 },
    { type: 'restore', draft: { answers } },
    { type: 'restore', draft: { answers, sent: answers } },
    { type: 'change', answers },
    { type: 'change', answers: { ...answers, email: 'pastor@' } },
    { type: 'change', answers: { email: '' } },
    { type: 'submit', stamp, hasPaid: false, mayHavePaid: false },
    { type: 'submit', stamp, hasPaid: false, mayHavePaid: true },
    { type: 'submit', stamp, hasPaid: true, mayHavePaid: false },
    { type: 'subscribe again', stamp },
  ],
  outputs: {
    find: [false, true],
    send: replies('https://example.com/pay'),
    go: ['new tab', 'this tab'],
  },
};
