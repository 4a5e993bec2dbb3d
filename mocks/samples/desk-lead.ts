import type { deskLead } from '#machines/desk-lead.ts';
import { deskOutage, type Samples } from '#mocks/samples.ts';

export const samples: Samples<typeof deskLead> = {
  input: { id: '1a2b3c4d' },
  events: [
    { type: 'mark', status: 'won' },
    { type: 'mark', status: 'lost' },
    { type: 'follow up', on: '2027-01-11' },
    { type: 'type', draft: { noteId: 'one', text: 'Ring on Monday' } },
    { type: 'read', status: 'won', noteIds: ['one'] },
  ],
  errors: { mark: [deskOutage], note: [deskOutage], followUp: [deskOutage] },
};
