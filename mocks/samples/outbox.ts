import type { outbox } from '#machines/outbox.ts';
import { stamp, visitor, type Samples } from '#mocks/samples.ts';

const payload = { ...visitor, submission_id: stamp.id };
const sample = { form: 'free-sample', savedAt: 0, payload, own: true } as const;
const leads = [sample];

export const samples: Samples<typeof outbox> = {
  input: { leads: [] },
  events: [
    { type: 'sample saved', leads },
    { type: 'enquiry saved', leads: [{ ...sample, form: 'plan-interest' }] },
    { type: 'handed over', leads: [{ ...sample, form: 'contact' }] },
    { type: 'request started', leads: [] },
    { type: 'storage changed', leads: [] },
    { type: 'settled', lead: sample, ending: { kind: 'accepted', result: {} }, leads: [] },
  ],
  outputs: { flush: [{ leads }, { leads: [] }] },
};
