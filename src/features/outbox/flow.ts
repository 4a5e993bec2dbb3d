import { createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { adoptAbandoned, startsRequest } from '#effects/abandoned.ts';
import { flushOutbox } from '#effects/flush-outbox.ts';
import { promptBeforeLeaving } from '#effects/leave-prompt.ts';
import { discard, readOutbox } from '#effects/outbox-leads.ts';
import { clearDiscarded, keepInOutbox } from '#effects/outbox-store.ts';
import { onReturn, onWindow } from '#effects/page-events.ts';
import { postLead } from '#effects/post-lead.ts';
import { visitActor } from '#effects/visit.ts';
import { outbox, type Change } from '#machines/outbox.ts';
import { toast } from '#ui/toast.ts';
import { announce } from './announce.ts';

/** Tells the outbox of a change, with the leads that wait now. */
export function report(change: Change): void {
  outboxActor()
    .start()
    .send({ ...change, leads: readOutbox() });
}

const logic = outbox.provide({
  actors: {
    flush: fromPromise(({ signal }) =>
      flushOutbox(signal, (lead, ending) => report({ type: 'settled', lead, ending })),
    ),
    watch: fromCallback(({ sendBack }) => {
      const adopting = new AbortController();
      adoptAbandoned(() => report({ type: 'storage changed' }), adopting.signal);
      const stops = [
        () => adopting.abort(),
        onWindow(['storage'], (event) =>
          report({ type: startsRequest(event) ? 'request started' : 'storage changed' }),
        ),
        onReturn(() => sendBack({ type: 'back in touch' })),
      ];
      return () => stops.forEach((stop) => stop());
    }),
    promptBeforeLeaving: fromCallback(promptBeforeLeaving),
  },
  actions: {
    removeDiscarded: ({ context }) => context.discarded.forEach(discard),
    restoreDiscarded({ context }) {
      for (const lead of context.discarded) {
        keepInOutbox(lead.form, lead.payload, lead);
        clearDiscarded(lead.payload);
      }
    },
  },
});

export const outboxActor = visitActor(
  (options) => createActor(logic, { ...options, input: { leads: readOutbox() } }),
  (actor) => {
    actor.on('ended', announce);
    actor.on('discarded', () => {
      for (const { form } of actor.getSnapshot().context.discarded) toast(undefined, form);
    });
  },
);

/** Saves a plan enquiry, since checkout may take this very tab away, and waits for its first try. */
export async function queueEnquiry(payload: object) {
  const actor = outboxActor().start();
  if (!keepInOutbox('plan-interest', payload)) throw new Error('The enquiry could not be saved.');
  report({ type: 'enquiry saved' });
  await waitFor(actor, (state) => !state.hasTag('sending'));
}

export async function postEnquiry(payload: object) {
  const { kind } = await postLead('plan-interest', payload);
  if (kind !== 'accepted') throw new Error('The enquiry was not accepted.');
}
