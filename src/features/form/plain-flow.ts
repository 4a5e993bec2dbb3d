import { createActor } from 'xstate';
import { postLead } from '#effects/post-lead.ts';
import { loadedForms } from '#features/outbox/loaded-forms.ts';
import { form, plainForms, type PlainForm } from '#machines/form.ts';
import type { ToastMessage } from '#ui/toast.ts';
import { formFlow } from './flow.ts';
import { savingEffects } from './lead-flow.ts';

/** The flow of a form that is one page of questions and one post. */
export function plainFlow(
  name: PlainForm,
  toasts: Record<'incomplete' | 'delivered' | 'failed', ToastMessage>,
) {
  // Never aborted: a post that is merely slow still arrives, and its resend is then a repeat.
  const logic = form.provide(savingEffects(name, (payload) => postLead(name, payload)));
  const flow = formFlow((options) => createActor(logic, { ...options, input: { name } }), {
    name,
    blank: plainForms[name].blank,
    toasts: () => toasts,
  });
  loadedForms.set(name, (event) => flow.arrive().send(event));
  return { ...flow, name };
}

export type PlainFlow = ReturnType<typeof plainFlow>;
