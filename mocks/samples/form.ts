import type { form } from '#machines/form.ts';
import { replies, stamp, visitor, type Samples } from '#mocks/samples.ts';

const answers = { ...visitor, phone: '', message: 'Can you edit our Easter service?' };

export const samples: Samples<typeof form> = {
  input: { name: 'contact' },
  events: [
    { type: 'form shown', idleMs: 3 * 3_600_000 },
    { type: 'restore', draft: { answers } },
    { type: 'restore', draft: { answers, sent: answers } },
    { type: 'change', answers },
    { type: 'change', answers: { ...answers, email: 'pastor@' } },
    { type: 'change', answers: { message: '' } },
    { type: 'submit', stamp },
    { type: 'arrived', result: {} },
  ],
  outputs: { send: replies(undefined) },
};
