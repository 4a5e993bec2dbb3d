import { bookCallPayload } from '#domain/booking/book-call.ts';
import { takenMessages } from '#domain/booking/choice.ts';
import type { booking } from '#machines/booking.ts';
import { replies, stamp, visitor, type Samples } from '#mocks/samples.ts';

const answers = {
  ...visitor,
  selectedDate: '2027-01-11',
  selectedTimeFinnish: '10:00',
  timezone: 'America/Denver',
  callType: 'video',
  phone: '',
  goals: 'Reach younger families',
} as const;

const call = { ...bookCallPayload(answers, stamp), submission_try: 1, sequence: 0 };
const later = { ...call, startsAt: '2027-01-11T09:00:00Z', sequence: 1 };
const draft = { answers: { ...answers, requested: [] } };

export const samples: Samples<typeof booking> = {
  events: [
    { type: 'form shown', idleMs: 3 * 3_600_000 },
    { type: 'restore', draft },
    { type: 'restore', draft: { ...draft, sent: call } },
    { type: 'restore', draft: { ...draft, confirmed: call } },
    { type: 'change', answers },
    { type: 'submit', stamp },
    { type: 'arrived', result: call },
    { type: 'found out', standing: later },
    { type: 'book another', stamp },
    { type: 'call read', version: call },
    { type: 'call read', version: later },
    { type: 'call read', version: { ...later, status: 'cancelled' } },
    { type: 'call read', version: { ...later, sequence: -1 } },
  ],
  outputs: {
    check: [
      { errors: {}, call },
      { errors: {}, call, held: later },
    ],
    send: [
      ...replies(call),
      { kind: 'taken' },
      { kind: 'taken', standing: later },
      {
        kind: 'refused',
        message: takenMessages.cancelled,
        fields: { selectedTimeFinnish: takenMessages.cancelled },
      },
    ],
  },
};
