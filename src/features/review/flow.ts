import { createActor } from 'xstate';
import { reviewToasts } from '#content/review.ts';
import { postLead } from '#effects/post-lead.ts';
import { rememberVerdict } from '#effects/verdicts.ts';
import { formFlow } from '#features/form/flow.ts';
import { savingEffects } from '#features/form/lead-flow.ts';
import { loadedForms } from '#features/outbox/loaded-forms.ts';
import { blank, review } from '#machines/review.ts';

const { actors, actions } = savingEffects('review', (payload) => postLead('review', payload));

const logic = review.provide({
  actors,
  actions: { ...actions, rememberVerdict: ({ context }) => rememberVerdict(context.sent) },
});

export const reviewFlow = formFlow((options) => createActor(logic, options), {
  name: 'review',
  blank,
  toasts: () => reviewToasts,
});

loadedForms.set('review', (event) => reviewFlow.arrive().send(event));
