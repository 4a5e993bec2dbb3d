import type { deskHours } from '#machines/desk-hours.ts';
import { deskOutage, type Samples } from '#mocks/samples.ts';

export const samples: Samples<typeof deskHours> = {
  events: [
    { type: 'save', change: { weekly: { mon: '10:00-15:30' } } },
    { type: 'reopen', change: { reopen: '2027-01-06' } },
  ],
  errors: { save: [deskOutage] },
};
