// Tells the visitor the result of a request in the outbox.
import * as v from 'valibot';
import { followUpToasts, requestWords } from '#content/outbox.ts';
import { call } from '#domain/booking/call.ts';
import type { Ending } from '#domain/forms/attempt.ts';
import { loadDraft, saveDraft } from '#effects/drafts.ts';
import { rememberVerdict } from '#effects/verdicts.ts';
import { timeInWords } from '#features/form/call-time.ts';
import type { Settled } from '#machines/outbox.ts';
import { toast } from '#ui/toast.ts';
import { loadedForms } from './loaded-forms.ts';

function callIn(ending: Ending) {
  const found = 'result' in ending ? ending.result : 'standing' in ending && ending.standing;
  return v.is(call, found) ? v.parse(call, found) : undefined;
}

function bookingToast(ending: Ending) {
  if (ending.kind === 'no reply') return followUpToasts.unknown;
  const found = callIn(ending);
  if (!found) return followUpToasts.notBooked;
  if (found.status === 'cancelled') return followUpToasts.cancelled;
  return followUpToasts.booked(...timeInWords(found), found.emailHeld);
}

/** A form that still holds the request's answers shows the result. Otherwise a toast does. */
export function announce({ lead: { form, payload, own }, ending }: Settled) {
  if (form === 'plan-interest') return;
  if (ending.kind === 'accepted') rememberVerdict(payload);
  const { attempt, sent } = loadDraft(form, {});
  const isInForm =
    attempt?.id === payload.submission_id && attempt.tries === payload.submission_try;
  const notifyForm = isInForm ? loadedForms.get(form) : undefined;
  const found = callIn(ending);

  if (isInForm && !attempt.edited && ending.kind === 'accepted') {
    if (notifyForm) return notifyForm({ type: 'arrived', result: ending.result });
    saveDraft(form, { answers: {}, confirmed: found }, {});
  } else if (ending.kind !== 'no reply') {
    notifyForm?.({ type: 'found out', standing: found?.status === 'booked' ? found : undefined });
  }
  // The form's topic replaces its last toast, which is right only if that was about this request.
  const isSendingAnother = sent && attempt?.id !== payload.submission_id;
  const topic = isInForm || (own && !isSendingAnother) ? form : `outbox ${form}`;
  toast(form === 'book-call' ? bookingToast(ending) : { title: requestWords[form].arrived }, topic);
}
