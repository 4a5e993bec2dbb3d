import { createActor, fromCallback, fromPromise } from 'xstate';
import { cancelledToast, movedToast } from '#content/booking.ts';
import { formCopy } from '#content/forms.ts';
import { manageToasts, noEmailCopy } from '#content/manage-call.ts';
import type { CallChange } from '#domain/booking/call-link.ts';
import { changeCall, readCall, rereadCall } from '#effects/call-link.ts';
import { loadDraft, removeDraft, saveDraft } from '#effects/drafts.ts';
import { onReturn } from '#effects/page-events.ts';
import { visitActor } from '#effects/visit.ts';
import { blank, manageCall } from '#machines/manage-call.ts';
import { expectSecondTap } from '#ui/second-tap.ts';
import { toast, type ToastMessage } from '#ui/toast.ts';
import { markTaken } from './use-schedule.ts';
import { timeInWords } from '#features/form/call-time.ts';

const DRAFT = 'manage-call';
const blankDraft = { ...blank, token: '' };

const logicFor = (token: string) =>
  manageCall.provide({
    actors: {
      read: fromPromise(({ signal }) => readCall(token, signal)),
      send: fromPromise(({ input }) => changeCall(token, input)),
      watchCall: fromCallback(({ sendBack }) =>
        onReturn(() => rereadCall(token, (reading) => sendBack({ type: 'read afresh', reading }))),
      ),
      watchForReturn: fromCallback(({ sendBack }) =>
        onReturn(() => sendBack({ type: 'look again' })),
      ),
    },
    actions: { markSlotTaken: ({ context }) => markTaken(context.sent?.to?.startsAt) },
  });

function restored(token: string) {
  const { answers, sent } = loadDraft(DRAFT, blankDraft);
  const { token: owner, ...choice } = answers;
  return owner === token ? { token, answers: choice, sent: sent as CallChange } : { token };
}

const flowFor = (token: string) =>
  visitActor(
    (options) => createActor(logicFor(token), { ...options, input: restored(token) }),
    (actor) => {
      let saved = actor.getSnapshot().context;
      // The tab holds the token only while there is a choice or a request to restore.
      actor.subscribe(({ context, context: { answers, sent } }) => {
        if (answers === saved.answers && sent === saved.sent) return;
        saved = context;
        if (answers === blank && !sent) removeDraft(DRAFT);
        else saveDraft(DRAFT, { answers: { ...answers, token }, sent }, blankDraft);
      });
      actor.on('*', ({ type }) => {
        const { call } = actor.getSnapshot().context;
        const change = ({ title, description }: typeof cancelledToast) => ({
          title,
          description: call?.emailHeld ? `${description} ${noEmailCopy}` : description,
        });
        const toasts: Partial<Record<typeof type, ToastMessage>> = {
          ...manageToasts,
          ...formCopy.toasts,
          moved: call && change(movedToast(...timeInWords(call))),
          cancelled: change(cancelledToast),
        };
        expectSecondTap();
        // The confirmation announces the same change, and one topic makes the two one message.
        toast(toasts[type], 'book-call');
      });
    },
  );

/** Kept for the visit, so that a change's result is shown on whichever page is open. */
const flows = new Map<string, ReturnType<typeof flowFor>>();

export function callActor(token: string) {
  const flow = flows.get(token) ?? flowFor(token);
  flows.set(token, flow);
  return flow();
}

export type CallActor = ReturnType<typeof callActor>;

/** Resumes a change that a reload interrupted. */
export function arrive() {
  const { token } = loadDraft(DRAFT, blankDraft).answers;
  if (token) callActor(token).start();
}
