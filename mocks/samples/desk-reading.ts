import type { deskReading } from '#machines/desk-reading.ts';
import { deskOutage, type Samples } from '#mocks/samples.ts';

export const samples: Samples<typeof deskReading> = {
  input: { path: 'to-do' },
  events: [
    { type: 'ask', path: 'inbox?search=grace' },
    { type: 'ask', path: 'inbox?status=won' },
  ],
  outputs: { read: [{ rows: [], next: null }] },
  errors: {
    read: [deskOutage, { kind: 'token', message: 'The token does not match OWNER_TOKEN.' }],
  },
};
