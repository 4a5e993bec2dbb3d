import type { manageCall } from '#machines/manage-call.ts';
import { stamp, type Samples } from '#mocks/samples.ts';

const now = stamp.timestamp;

const call = {
  status: 'booked',
  startsAt: '2027-01-11T08:00:00Z',
  endsAt: '2027-01-11T08:30:00Z',
  timezone: 'America/Denver',
  callType: 'video',
  uid: stamp.id,
  sequence: 0,
  changedAt: now,
} as const;

const to = { startsAt: '2027-01-12T09:00:00Z', timezone: call.timezone };
const moved = { now, call: { ...call, ...to, endsAt: '2027-01-12T09:30:00Z', sequence: 1 } };
const cancelled = { now, call: { ...call, status: 'cancelled', sequence: 1 } };

export const samples: Samples<typeof manageCall> = {
  input: { token: '0123456789abcdef0123456789abcdef' },
  events: [
    { type: 'change', answers: { selectedDate: '2027-01-12', selectedTimeFinnish: '11:00' } },
    { type: 'submit', verdict: { errors: {}, to } },
    { type: 'submit', verdict: { errors: { selectedDate: 'Choose a date' } } },
    { type: 'read afresh', reading: moved },
  ],
  outputs: {
    read: [{ now, call }, moved, cancelled, { now: call.endsAt, call }, { now }],
    send: [
      { kind: 'accepted', result: moved },
      { kind: 'accepted', result: cancelled },
      { kind: 'taken' },
      { kind: 'failed' },
    ],
  },
};
