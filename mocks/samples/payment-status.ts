import type { paymentStatus } from '#machines/payment-status.ts';
import type { Samples } from '#mocks/samples.ts';

export const samples: Samples<typeof paymentStatus> = {
  input: { sessionId: 'cs_test_sample' },
  outputs: { ask: ['active', 'processing', 'unconfirmed'] },
};
