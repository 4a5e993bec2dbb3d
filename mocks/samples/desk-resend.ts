import type { deskResend } from '#machines/desk-resend.ts';
import { deskOutage, type Samples } from '#mocks/samples.ts';

const retrying = { state: 'pending', attempts: 1, lastError: 'It answered 500.' } as const;
const delivered = { state: 'delivered', attempts: 2, lastError: null } as const;

export const samples: Samples<typeof deskResend> = {
  input: { id: '1a2b3c4d', delivery: retrying },
  events: [{ type: 'read', delivery: delivered }],
  outputs: {
    resend: [
      { delivery: delivered },
      { delivery: delivered, hadArrived: true },
      { delivery: retrying },
    ],
    giveUp: [{ delivery: { ...retrying, state: 'skipped' } }],
  },
  errors: { resend: [deskOutage], giveUp: [deskOutage] },
};
