import * as v from 'valibot';
import { createActor, fromCallback, fromPromise } from 'xstate';
import { wizardToasts } from '#content/free-sample.ts';
import { hasSameName, isSamePerson } from '#domain/forms/attempt.ts';
import { waitingSample } from '#domain/forms/free-sample.ts';
import type { Stamp } from '#domain/forms/submission.ts';
import { promptBeforeLeaving } from '#effects/leave-prompt.ts';
import { readDiscarded, readOutbox } from '#effects/outbox-leads.ts';
import { keepInOutbox } from '#effects/outbox-store.ts';
import { postLead } from '#effects/post-lead.ts';
import { formFlow } from '#features/form/flow.ts';
import { savingEffects } from '#features/form/lead-flow.ts';
import { outbox } from '#features/outbox/outbox.ts';
import { blank, freeSample } from '#machines/free-sample.ts';

const { actors, actions } = savingEffects('free-sample', (payload, signal) =>
  postLead('free-sample', payload, signal),
);

const logic = freeSample.provide({
  actors: {
    ...actors,
    keepInOutbox: fromPromise(async ({ input }) => {
      if (!keepInOutbox('free-sample', input))
        throw new Error('This browser does not allow saving.');
      outbox.send({ type: 'sample saved' });
    }),
    promptBeforeLeaving: fromCallback(promptBeforeLeaving),
  },
  actions,
});

export const wizardFlow = formFlow((options) => createActor(logic, options), {
  name: 'free-sample',
  blank,
  toasts: () => wizardToasts,
});

/**
 * A new request reuses the id of the same person's unconfirmed one, to correct it. Colleagues share
 * an office email, so a request from another tab is matched by name.
 */
export function submit(stamp: Stamp) {
  const actor = wizardFlow.actor();
  const { answers } = actor.getSnapshot().context;
  const earlier = [...readOutbox(), ...readDiscarded()].find(
    ({ payload, own }) =>
      v.is(waitingSample, payload) &&
      (own ? isSamePerson : hasSameName)(payload.client_info, answers),
  );
  actor.send({
    type: 'submit',
    stamp: { ...stamp, id: earlier?.payload.submission_id ?? stamp.id },
  });
}
