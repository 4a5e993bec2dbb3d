import { createActor, fromCallback, fromPromise } from 'xstate';
import { checkoutCopy, checkoutToasts } from '#content/checkout.ts';
import { loadDraft, removeDraft, saveDraft } from '#effects/drafts.ts';
import { goTo, holdNewTab } from '#effects/new-tab.ts';
import { onWindow } from '#effects/page-events.ts';
import { onPaid, paidAt } from '#effects/paid.ts';
import { formFlow } from '#features/form/flow.ts';
import { blank, checkout, type Entry } from '#machines/checkout.ts';
import { draftNames } from './draft-names.ts';

const loadCheckout = () => import('#effects/create-checkout.ts');
const loadOutbox = () => import('#features/outbox/flow.ts');

/** Fetches the Supabase client while the visitor types. If that fails, submitting tries again. */
export const warmCheckout = () => void loadCheckout().catch(() => {});

const logic = checkout.provide({
  actors: {
    findPayment: fromPromise(async ({ signal }) => (await loadCheckout()).findPayment(signal)),
    queueEnquiry: fromPromise(async ({ input }) => (await loadOutbox()).queueEnquiry(input)),
    postEnquiry: fromPromise(async ({ input }) => (await loadOutbox()).postEnquiry(input)),
    send: fromPromise(async ({ input, signal }) =>
      (await loadCheckout()).createCheckout(input, signal),
    ),
    goToCheckout: fromPromise(async ({ input }) => goTo(input)),
    holdNewTab: fromCallback(({ input: { entry, answers, attempt } }) => {
      if (entry === 'page') return undefined;
      // The new tab gets a copy of the draft, and without its id would make a second request.
      saveDraft(draftNames.dialog, { answers, attempt }, blank);
      return holdNewTab(checkoutCopy.opening);
    }),
    watchForPayment: fromCallback(({ sendBack }) =>
      onPaid(() => sendBack({ type: 'paid in another tab' })),
    ),
    watchForReturn: fromCallback(({ sendBack }) =>
      onWindow(['pageshow'], () => sendBack({ type: 'come back' })),
    ),
  },
});

/** A draft from before a payment is dropped, in whichever tab it was left. */
function unpaidDraft(entry: Entry) {
  const name = draftNames[entry];
  if ((loadDraft(name, blank).savedAt ?? 0) <= paidAt()) removeDraft(name);
  return loadDraft(name, blank);
}

function load(entry: Entry) {
  const draft = unpaidDraft(entry);
  // Cancel on Stripe's page leads to the payment page, also from the dialog.
  const { answers, savedAt = 0 } = unpaidDraft('dialog');
  return answers.email && savedAt > (draft.savedAt ?? 0) ? { answers, savedAt } : draft;
}

const flowOf = (entry: Entry) =>
  formFlow((options) => createActor(logic, { ...options, input: { entry } }), {
    name: draftNames[entry],
    blank,
    load: () => load(entry),
    toasts: () => ({ ...checkoutToasts[entry], ...checkoutCopy.toasts }),
  });

export const checkoutFlows = { dialog: flowOf('dialog'), page: flowOf('page') };
