import { assign, assertEvent, emit, setup, type PromiseActorLogic } from 'xstate';
import type { Archive, Progress } from '#domain/archive.ts';

/** Packs a showcase into one ZIP. A phone has memory for one at a time, so there is one machine. */
export const downloadAll = setup({
  types: {
    context: {} as { progress?: Progress },
    events: {} as { type: 'download'; archive: Archive } | { type: 'progress'; progress: Progress },
    emitted: {} as { type: 'saved' | 'failed' },
  },
  actors: {} as { saveZip: PromiseActorLogic<void, Archive> },
  actions: { assignProgress: assign((_, progress: Progress | undefined) => ({ progress })) },
}).createMachine({
  id: 'downloadAll',
  context: {},
  initial: 'idle',
  states: {
    idle: { on: { download: 'packing' } },
    packing: {
      description: 'Ignores another press. If one file cannot be fetched, nothing is saved.',
      invoke: {
        id: 'save',
        src: 'saveZip',
        input({ event }) {
          assertEvent(event, 'download');
          return event.archive;
        },
        onDone: { target: 'idle', actions: emit({ type: 'saved' }) },
        onError: { target: 'idle', actions: emit({ type: 'failed' }) },
      },
      on: {
        progress: { actions: { type: 'assignProgress', params: ({ event }) => event.progress } },
      },
      exit: { type: 'assignProgress', params: undefined },
    },
  },
});
