import { fromCallback, fromPromise, waitFor } from 'xstate';
import { adoptAbandoned, startsRequest } from '#effects/abandoned.ts';
import { flushOutbox } from '#effects/flush-outbox.ts';
import { promptBeforeLeaving } from '#effects/leave-prompt.ts';
import { discard, readOutbox } from '#effects/outbox-leads.ts';
import { forgetDiscarded, keepInOutbox } from '#effects/outbox-store.ts';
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
        forgetDiscarded(lead.payload);
      }
    },
  },
});

export const outboxActor = visitActor(logic, {
  input: () => ({ leads: readOutbox() }),
  join(actor) {
    actor.on('ended', announce);
    actor.on('discarded', () => {
      for (const { form } of actor.getSnapshot().context.discarded) toast(undefined, form);
    });
  },
});

/**
 * Saves a plan enquiry before it is sent, since checkout may take this very tab away. Resolves
 * after the first try, and throws if the enquiry was neither kept nor delivered.
 */
export async function sendEnquiry(payload: object) {
  const actor = outboxActor().start();
  if (keepInOutbox('plan-interest', payload)) {
    report({ type: 'enquiry saved' });
    await waitFor(actor, (state) => !state.hasTag('sending'));
  } else if ((await postLead('plan-interest', payload)).kind !== 'accepted') {
    throw new Error('The enquiry was neither delivered nor kept.');
  }
}
