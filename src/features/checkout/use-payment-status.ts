import { useActorRef, useSelector } from '@xstate/react';
import { fromCallback, fromPromise } from 'xstate';
import type { Outcome } from '#content/payment-status.ts';
import { actorOptions } from '#effects/actor-options.ts';
import { askStatus } from '#effects/checkout-status.ts';
import { saveDraft } from '#effects/drafts.ts';
import { onReturn } from '#effects/page-events.ts';
import { paymentStatus } from '#machines/payment-status.ts';
import { draftNames } from './draft-names.ts';

const logic = paymentStatus.provide({
  actors: {
    askStatus: fromPromise(({ input, signal }) => askStatus(input, signal)),
    watchForReturn: fromCallback(({ sendBack }) =>
      onReturn(() => sendBack({ type: 'check again' })),
    ),
  },
  // The payment page keeps its email for Back, until the payment is known to have gone through.
  actions: { forgetDraft: () => saveDraft(draftNames.page, { answers: {} }, {}) },
});

const known = ['active', 'processing', 'outage', 'unconfirmed'] as const;

export function usePaymentStatus(sessionId: string) {
  const actor = useActorRef(logic, { ...actorOptions, input: { sessionId } });
  return {
    outcome: useSelector(
      actor,
      (snapshot): Outcome => known.find((name) => snapshot.matches(name)) ?? 'checking',
    ),
    asking: useSelector(actor, (snapshot) => snapshot.hasTag('asking')),
    checkAgain: () => actor.send({ type: 'check again' }),
  };
}
