import * as v from 'valibot';
import { createActor, fromCallback, fromPromise, type EventFromLogic } from 'xstate';
import {
  bookedToast,
  bookingToasts,
  cancelledToast,
  movedToast,
  slotLostToast,
} from '#content/booking.ts';
import { call, type Call } from '#domain/booking/call.ts';
import { bookCall } from '#effects/book-call.ts';
import { bookedCall, removeBookedCall, onCallChange } from '#effects/booked-calls.ts';
import { rereadCall } from '#effects/call-link.ts';
import { deviceZone } from '#effects/clock.ts';
import { loadDraft } from '#effects/drafts.ts';
import { onReturn } from '#effects/page-events.ts';
import { formFlow } from '#features/form/flow.ts';
import { savingEffects } from '#features/form/lead-flow.ts';
import { loadedForms } from '#features/outbox/loaded-forms.ts';
import { blank, booking } from '#machines/booking.ts';
import type { OutboxEvent } from '#machines/parts/saving.ts';
import { loadSchedule, markTaken, openingsNow } from './use-schedule.ts';
import { timeInWords } from '#features/form/call-time.ts';

/** Another tab, the call's link or the owner may move, cancel or erase a call that is on screen. */
function watchCall(shown: Call, send: (event: EventFromLogic<typeof booking>) => void) {
  const stopListening = onCallChange(shown, (version) => send({ type: 'call read', version }));
  // If the call still exists, the listener above receives it.
  const read = () =>
    shown.token &&
    rereadCall(shown.token, (reading) => {
      if (reading.call) return;
      removeBookedCall(shown.submission_id);
      send({ type: 'erased' });
    });
  const stopReading = onReturn(read);
  read();
  return () => {
    stopListening();
    stopReading();
  };
}

const { actors, actions } = savingEffects('book-call', bookCall);

const logic = booking.provide({
  actors: {
    ...actors,
    check: fromPromise(async ({ input: { answers, stamp } }) => {
      const { check } = await loadSchedule();
      const verdict = check(answers, stamp, { deviceZone: deviceZone(), openings: openingsNow() });
      const held = bookedCall(stamp.id);
      return { ...verdict, held: held?.status === 'cancelled' ? undefined : held };
    }),
    watchCall: fromCallback(({ input, sendBack }) => input && watchCall(input, sendBack)),
  },
  actions: {
    ...actions,
    markSlotTaken: ({ context }) => markTaken(context.sent?.startsAt),
  },
});

export const bookingFlow = formFlow((options) => createActor(logic, options), {
  name: 'book-call',
  blank,
  load() {
    const draft = loadDraft('book-call', blank);
    const confirmed = v.safeParse(call, draft.confirmed);
    return { ...draft, confirmed: confirmed.success ? confirmed.output : undefined };
  },
  toasts(actor) {
    const { confirmed, held } = actor.getSnapshot().context;
    const time = confirmed && timeInWords(confirmed);
    return {
      ...bookingToasts,
      'slot lost': slotLostToast(held && timeInWords(held)),
      booked: time && bookedToast(...time, confirmed.emailHeld),
      moved: time && movedToast(...time),
      cancelled: cancelledToast,
    };
  },
});

loadedForms.set('book-call', (event) => bookingFlow.arrive().send(event as OutboxEvent<Call>));
