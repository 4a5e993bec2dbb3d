import type { availability } from '#machines/availability.ts';
import { stamp, type Samples } from '#mocks/samples.ts';

const at = Date.parse(stamp.timestamp);

export const samples: Samples<typeof availability> = {
  input: { source: 'intake', at },
  events: [
    { type: 'picker shown', at },
    { type: 'refresh', at: at + 60_000 },
    { type: 'slot taken', startsAt: '2027-01-11T08:30:00Z' },
  ],
  outputs: {
    read: [
      {
        open: ['2027-01-11T08:30:00Z', '2027-01-11T09:00:00Z'],
        taken: ['2027-01-11T08:00:00Z'],
        readAt: at,
        skew: 0,
        at,
      },
    ],
  },
};
