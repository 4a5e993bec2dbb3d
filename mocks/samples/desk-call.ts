import type { deskCall } from '#machines/desk-call.ts';
import { deskOutage, type Samples } from '#mocks/samples.ts';

const call = { id: '1a2b3c4d', name: 'Sample Pastor' };

const changed = (status: string) => ({
  call: { ...call, status, startsAt: '2027-01-12T12:00:00Z', suspectedSpam: false },
  email: 'queued',
});

const errors = [deskOutage, { kind: 'gone', message: 'That call has been cancelled.' }];

export const samples: Samples<typeof deskCall> = {
  events: [
    { type: 'move', call },
    { type: 'cancel', call },
    { type: 'choose', to: '2027-01-12 14:00' },
    { type: 'read', ids: [] },
  ],
  outputs: { check: [null, 'time off'], move: [changed('booked')], cancel: [changed('cancelled')] },
  errors: { check: errors, move: errors, cancel: errors },
};
