import type { outbox } from '#machines/outbox.ts';
import { stamp, visitor, type Samples } from '../samples.ts';

const leads = [{ id: stamp.id, form: 'free-sample' as const, payload: visitor, own: true }];

export const samples: Samples<typeof outbox> = {
  input: { leads: [] },
  events: [
    { type: 'request saved', leads },
    { type: 'changed in another tab', leads: [] },
  ],
  outputs: { flush: [leads] },
};
