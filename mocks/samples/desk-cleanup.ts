import type { deskCleanup } from '#machines/desk-cleanup.ts';
import { deskOutage, type Samples } from '#mocks/samples.ts';

const preview = { leads: 3, calls: 1, waiting: 4, genuine: 0, addresses: 3, people: [], upTo: '9' };

export const samples: Samples<typeof deskCleanup> = {
  events: [
    { type: 'ask', action: 'spam', where: { search: 'casino' } },
    { type: 'ask', action: 'erase', where: { status: 'spam' } },
  ],
  outputs: {
    count: [preview, { ...preview, leads: 0 }],
    spam: [{ marked: 3, calls: 1, stopped: 4 }],
    erase: [3],
  },
  errors: { count: [deskOutage], spam: [deskOutage], erase: [deskOutage] },
};
