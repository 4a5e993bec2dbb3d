import { createActor, fromPromise } from 'xstate';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { deskCleanup } from '#machines/desk-cleanup.ts';
import { href, withQuery, type Params } from '#desk/address.ts';
import { post, requestJson } from '#desk/requests.ts';
import { removeErasedNotes } from './lead.ts';
import { useFlow } from './running.ts';

const cleanup = deskCleanup.provide({
  actors: {
    preview: fromPromise(({ input, signal }) =>
      requestJson(withQuery('selection', input), { signal }),
    ),
    markSpam: fromPromise(({ input }) => post('mark', { status: 'spam', where: input })),
    erase: fromPromise(async ({ input }) => {
      const erasing = post<{ erased: number }>('erase', { where: input });
      return (await erasing.finally(removeErasedNotes)).erased;
    }),
  },
});

/** `params` is the place in the inbox that shows these leads. */
export function useCleanup(params: Params) {
  const place = href('inbox', params);
  const [state, send] = useFlow(
    `cleanup ${place}`,
    () => createActor(cleanup, actorOptions),
    (left) =>
      left.matches({ question: 'failed' }) && {
        text: `${left.context.action === 'erase' ? 'Erasing' : 'Marking as spam'} did not go through.`,
        error: left.context.error,
        href: place,
      },
  );
  return { state, send };
}

export type CleanupFlow = ReturnType<typeof useCleanup>;
