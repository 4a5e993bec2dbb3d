import type { checkout } from '#machines/checkout.ts';
import { stamp, visitor, type Samples } from '../samples.ts';

const answers = { ...visitor, phone: '', needs: 'Four reels a week' };

export const samples: Samples<typeof checkout> = {
  input: { entry: 'dialog' },
  events: [
    { type: 'restore', draft: { answers } },
    { type: 'change', answers },
    { type: 'change', answers: { ...answers, email: 'pastor@' } },
    { type: 'change', answers: { email: '' } },
    { type: 'submit', stamp },
  ],
  outputs: {
    create: [
      { kind: 'ready', url: 'https://example.com/pay' },
      { kind: 'refused', message: 'Check your email address', emailError: 'Check this address' },
    ],
  },
};
