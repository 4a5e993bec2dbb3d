import { assign, setup, type PromiseActorLogic } from 'xstate';
import { errorOf, type DeskError } from './parts/desk-error.ts';

type Export = { format: 'csv' | 'json'; filters: Record<string, string | undefined> };

const start = { export: { target: 'exporting', actions: 'assignExport' } } as const;

/** Saves what the inbox shows as a file. */
export const deskExport = setup({
  types: {
    context: {} as Export & { error?: DeskError },
    events: {} as { type: 'export' } & Export,
    tags: {} as 'busy',
  },
  actors: {} as { download: PromiseActorLogic<void, Export> },
  actions: {
    assignExport: assign(({ event: { format, filters } }) => ({ format, filters })),
    assignError: assign((_, error?: DeskError) => ({ error })),
  },
}).createMachine({
  id: 'deskExport',
  // Stryker disable next-line ObjectLiteral,StringLiteral: the first event replaces these.
  context: { format: 'csv', filters: {} },
  initial: 'idle',
  states: {
    idle: { on: start },
    exporting: {
      tags: 'busy',
      invoke: {
        id: 'download',
        src: 'download',
        input: ({ context: { format, filters } }) => ({ format, filters }),
        onDone: 'saved',
        onError: { target: 'failed', actions: { type: 'assignError', params: errorOf } },
      },
    },
    saved: { on: start },
    failed: { exit: { type: 'assignError', params: undefined }, on: start },
  },
});
