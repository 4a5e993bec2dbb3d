import { createActor, fromPromise } from 'xstate';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { deskHours } from '#machines/desk-hours.ts';
import { href } from '#desk/address.ts';
import { post } from '#desk/requests.ts';
import { useFlow } from './running.ts';

const hours = deskHours.provide({
  actors: { saveHours: fromPromise(({ input }) => post('hours', input)) },
});

/** `failure` is shown if saving fails after the owner leaves the diary. It keys the flow too. */
export function useHours(failure: string) {
  const [state, send] = useFlow(
    `hours ${failure}`,
    () => createActor(hours, actorOptions),
    ({ context: { error } }) => error && { text: failure, error, href: href('diary') },
  );
  return { state, send };
}

export type HoursFlow = ReturnType<typeof useHours>;
