import { useEffect } from 'react';
import { fromCallback, fromPromise, type AnyActorRef } from 'xstate';
import type { Reply } from '#domain/forms/attempt.ts';
import type { FormName } from '#domain/forms/submission.ts';
import { holdOnDevice, releaseFromDevice } from '#effects/in-flight.ts';
import { keepInOutbox, removeFromOutbox } from '#effects/outbox-store.ts';
import { outbox } from '#features/outbox/outbox.ts';
import type { ViewEvent } from '#machines/parts/saving.ts';

type Args = { context: { sent?: object } };

/** The effects of `saveThenSend`, for the chart of a form that sends its lead with `post`. */
export const savingEffects = <Result>(
  form: FormName,
  post: (payload: object, signal: AbortSignal) => Promise<Reply<Result>>,
) => ({
  actors: {
    holdOnDevice: fromCallback<{ type: string }, object>(({ input }) => holdOnDevice(form, input)),
    send: fromPromise<Reply<Result>, object>(async ({ input, signal }) => {
      const reply = await post(input, signal);
      // A hidden tab may be killed before the error is seen, so this counts as no reply.
      if (reply.kind === 'failed' && document.hidden) throw new Error('Nobody saw the failure.');
      // These answers settle an earlier try too, unless the form has stopped listening.
      const settles = reply.kind === 'accepted' || reply.kind === 'taken' || reply.standing;
      if (settles && !signal.aborted) removeFromOutbox(input);
      return reply;
    }),
  },
  actions: {
    releaseFromDevice: ({ context: { sent } }: Args) => sent && releaseFromDevice(sent),
    handToOutbox({ context: { sent } }: Args) {
      if (sent && keepInOutbox(form, sent)) outbox.send({ type: 'handed over' });
    },
  },
});

/** Tells the chart when its form unmounts, since a request still being sent would look finished. */
export function useOutOfView(actor: Pick<AnyActorRef, 'send'>) {
  useEffect(() => () => actor.send({ type: 'out of view' } satisfies ViewEvent), [actor]);
}
