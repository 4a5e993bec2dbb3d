import { assign, setup, type PromiseActorLogic } from 'xstate';
import type { SelectionPreview, SpamOutcome } from '#domain/selection.ts';
import { errorOf, type DeskError } from './parts/desk-error.ts';

/** The filters that choose the leads. */
export type Where = Record<string, string | undefined>;

type Request = { action: 'erase' | 'spam'; where: Where };

type Context = Request & {
  preview?: SelectionPreview;
  spam?: SpamOutcome;
  erased?: number;
  error?: DeskError;
};

const chart = setup({
  types: {
    context: {} as Context,
    events: {} as ({ type: 'ask' } & Request) | { type: 'confirm' | 'dismiss' },
    tags: {} as 'busy' | 'question',
  },
  actors: {} as {
    preview: PromiseActorLogic<SelectionPreview, Where>;
    markSpam: PromiseActorLogic<SpamOutcome, Where>;
    erase: PromiseActorLogic<number, Where>;
  },
  guards: {
    isEmpty: (_, { leads }: SelectionPreview) => leads === 0,
    isErasure: ({ context }) => context.action === 'erase',
  },
  actions: {
    assignRequest: assign((_, { action, where }: Request) => ({
      action,
      where,
      preview: undefined,
    })),
    assignPreview: assign((_, preview: SelectionPreview) => ({ preview })),
    assignSpam: assign((_, spam: SpamOutcome) => ({ spam })),
    assignErased: assign((_, erased: number) => ({ erased })),
    assignError: assign((_, error?: DeskError) => ({ error })),
  },
});

const ask = {
  target: '#deskCleanup.question.counting',
  actions: { type: 'assignRequest', params: ({ event }: { event: Request }) => event },
} as const;

const confirm = [
  { guard: 'isErasure', target: '#deskCleanup.erasing' },
  { target: '#deskCleanup.marking' },
] as const;

const assignError = { type: 'assignError', params: errorOf } as const;
const clearError = { type: 'assignError', params: undefined } as const;

/** Limits the action to the leads that were counted, which excludes any that arrived since. */
const counted = ({ context }: { context: Context }) => ({
  ...context.where,
  // Stryker disable next-line OptionalChaining: only what was counted can be confirmed.
  upTo: context.preview?.upTo,
});

/** Erases some leads or marks them as spam, once the owner has seen who and how many. */
export const deskCleanup = chart.createMachine({
  id: 'deskCleanup',
  // Stryker disable next-line ObjectLiteral,StringLiteral: the first event replaces these.
  context: { action: 'spam', where: {} },
  initial: 'idle',
  states: {
    idle: { on: { ask } },
    question: {
      tags: 'question',
      initial: 'counting',
      on: { ask, dismiss: 'idle' },
      states: {
        counting: {
          description: 'Nothing can be confirmed until the server has counted the leads.',
          invoke: {
            id: 'count',
            src: 'preview',
            input: ({ context }) => context.where,
            onDone: [
              {
                guard: { type: 'isEmpty', params: ({ event }) => event.output },
                target: '#deskCleanup.empty',
              },
              {
                target: 'asking',
                actions: { type: 'assignPreview', params: ({ event }) => event.output },
              },
            ],
            onError: { target: '#deskCleanup.uncounted', actions: assignError },
          },
        },
        asking: { on: { confirm } },
        failed: { exit: clearError, on: { confirm } },
      },
    },
    uncounted: { exit: clearError, on: { ask } },
    empty: { on: { ask } },
    marking: {
      tags: ['question', 'busy'],
      invoke: {
        id: 'spam',
        src: 'markSpam',
        input: counted,
        onDone: {
          target: 'marked',
          actions: { type: 'assignSpam', params: ({ event }) => event.output },
        },
        onError: { target: 'question.failed', actions: assignError },
      },
    },
    erasing: {
      tags: ['question', 'busy'],
      invoke: {
        id: 'erase',
        src: 'erase',
        input: counted,
        onDone: {
          target: 'erased',
          actions: { type: 'assignErased', params: ({ event }) => event.output },
        },
        onError: { target: 'question.failed', actions: assignError },
      },
    },
    marked: { on: { ask } },
    erased: { on: { ask } },
  },
});
