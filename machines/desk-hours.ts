import { assign, setup, type PromiseActorLogic } from 'xstate';
import { errorOf, type DeskError } from './parts/desk-error.ts';

/** As the owner typed it. The server parses it, and reports any invalid field. */
export type HoursChange =
  | { weekly: Record<string, string>; noticeDays?: number | string }
  | { close: string }
  | { block: string }
  | { reopen: string }
  | { unblock: string };

const chart = setup({
  types: {
    context: {} as { change: HoursChange; error?: DeskError },
    events: {} as
      | { type: 'save'; change: HoursChange }
      | { type: 'reopen'; change: HoursChange }
      | { type: 'edit' | 'dismiss' },
    tags: {} as 'busy' | 'form',
  },
  actors: {} as { saveHours: PromiseActorLogic<unknown, HoursChange> },
  actions: {
    assignChange: assign((_, change: HoursChange) => ({ change })),
    assignError: assign((_, error?: DeskError) => ({ error })),
  },
});

const assignChange = {
  type: 'assignChange',
  params: ({ event }: { event: { change: HoursChange } }) => event.change,
} as const;

const reopen = { target: 'reopening', actions: assignChange } as const;

const clearError = { type: 'assignError', params: undefined } as const;

const saveHours = (onDone: string, failed: string) =>
  ({
    id: 'save',
    src: 'saveHours',
    input: ({ context }: { context: { change: HoursChange } }) => context.change,
    onDone,
    onError: { target: failed, actions: { type: 'assignError', params: errorOf } },
  }) as const;

/** One change to the hours. A form saves weekly hours or time off, and a press reopens a time. */
export const deskHours = chart.createMachine({
  id: 'deskHours',
  // Stryker disable next-line ObjectLiteral,StringLiteral: the first event replaces these.
  context: { change: { weekly: {} } },
  initial: 'idle',
  states: {
    idle: { on: { edit: 'editing', reopen } },
    editing: {
      tags: 'form',
      initial: 'open',
      on: { save: { target: 'saving', actions: assignChange }, dismiss: 'idle' },
      states: { open: {}, failed: { exit: clearError } },
    },
    saving: { tags: ['form', 'busy'], invoke: saveHours('saved', 'editing.failed') },
    saved: { on: { edit: 'editing' } },
    reopening: { tags: 'busy', invoke: saveHours('reopened', 'stillClosed') },
    stillClosed: { exit: clearError, on: { reopen } },
    reopened: { description: 'The entry leaves the list when the hours are next read.' },
  },
});
