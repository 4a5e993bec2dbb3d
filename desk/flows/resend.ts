import { useEffect } from 'react';
import { createActor, fromPromise } from 'xstate';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { deskResend, type Progress } from '#machines/desk-resend.ts';
import { href } from '#desk/address.ts';
import { post } from '#desk/requests.ts';
import { useFlow } from './running.ts';

const resend = deskResend.provide({
  actors: {
    resend: fromPromise(({ input }) => post('resend', input)),
    giveUp: fromPromise(({ input }) => post('dismiss', input)),
  },
});

/** `id` is an email's, or the lead's own for its forward. */
export function useResend(id: string, delivery: Progress, leadId: string) {
  const [state, send] = useFlow(
    `resend ${id}`,
    () => createActor(resend, { ...actorOptions, input: { id, delivery } }),
    ({ context: { error } }) =>
      error && {
        text: 'Your change to a delivery did not go through.',
        error,
        href: href('inbox', { lead: leadId }),
      },
  );
  useEffect(() => send({ type: 'read', delivery }), [delivery, send]);
  return { state, send };
}
