import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import { createActor, fromCallback, fromPromise } from 'xstate';
import type { Outcome } from '#content/payment-status.ts';
import { askStatus } from '#effects/checkout-status.ts';
import { removeDraft } from '#effects/drafts.ts';
import { onReturn } from '#effects/page-events.ts';
import { keepSession, savePaid } from '#effects/paid.ts';
import { visitActor } from '#effects/visit.ts';
import { paymentStatus } from '#machines/payment-status.ts';
import { draftNames } from './draft-names.ts';

const logic = paymentStatus.provide({
  actors: {
    askStatus: fromPromise(({ input, signal }) => askStatus(input, signal)),
    watchForReturn: fromCallback(({ sendBack }) =>
      onReturn(() => sendBack({ type: 'check again' })),
    ),
  },
  actions: {
    recordPayment() {
      Object.values(draftNames).forEach(removeDraft);
      savePaid();
    },
  },
});

const startAsking = (sessionId: string) =>
  visitActor(
    (options) => createActor(logic, { ...options, input: { sessionId } }),
    // Stores the session, so that the next checkout can check it if this request never succeeds.
    (actor) => actor.subscribe((state) => state.matches('checking') && keepSession(sessionId)),
  );

/** Kept for the visit, so that a buyer who moves on at once is still known to have paid. */
const actors = new Map<string, ReturnType<typeof startAsking>>();

const known = ['active', 'processing', 'outage', 'unconfirmed'] as const;

export function usePaymentStatus(sessionId: string) {
  const actorOf = actors.get(sessionId) ?? startAsking(sessionId);
  actors.set(sessionId, actorOf);
  const actor = actorOf();
  useEffect(() => void actor.start(), [actor]);
  return {
    outcome: useSelector(
      actor,
      (snapshot): Outcome => known.find((name) => snapshot.matches(name)) ?? 'checking',
    ),
    asking: useSelector(actor, (snapshot) => snapshot.hasTag('asking')),
    checkAgain: () => actor.send({ type: 'check again' }),
  };
}
