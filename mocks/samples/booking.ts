import type { booking } from '#machines/booking.ts';
import { replies, stamp, visitor, type Samples } from '../samples.ts';

const answers = {
  ...visitor,
  selectedDate: '2027-01-11',
  selectedTimeFinnish: '10:00',
  timezone: 'America/Denver',
  callType: 'video',
  phone: '',
  goals: 'Reach younger families',
  requested: [],
};

const openings = { now: Date.parse(stamp.timestamp), taken: [] };

export const samples: Samples<typeof booking> = {
  events: [
    { type: 'restore', draft: { answers } },
    { type: 'change', answers },
    { type: 'change', answers: { ...answers, email: 'pastor@' } },
    { type: 'change', answers: { selectedTimeFinnish: '' } },
    { type: 'submit', stamp, surroundings: { deviceZone: 'America/Denver', openings } },
  ],
  outputs: { send: [...replies, { kind: 'taken' }] },
};
