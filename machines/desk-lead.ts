import * as v from 'valibot';
import { assign, setup, type PromiseActorLogic } from 'xstate';
import { noteText, type Status } from '#domain/marks.ts';
import { errorOf, type DeskError } from './parts/desk-error.ts';

/** Each version of the text has its own id, so a note that is sent twice is stored once. */
export type NoteDraft = { noteId: string; text: string };

type Input = { id: string; draft?: NoteDraft; unsaved?: NoteDraft[] };

type Context = Input & {
  /** The mark that was pressed last, and the one that was sent last. */
  pressed: Status;
  sent: Status;
  /** Oldest first. The first is the one being saved. */
  unsaved: NoteDraft[];
  saved: NoteDraft[];
  markError?: DeskError;
  noteError?: DeskError;
  /** The follow-up date that was sent last. Null takes it away. */
  followUpOn: string | null;
  followUpError?: DeskError;
};

const chart = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as
      | { type: 'mark'; status: Status }
      | { type: 'follow up'; on: string | null }
      | { type: 'type'; draft: NoteDraft }
      | { type: 'read'; status: Status; noteIds: string[] }
      | { type: 'ask about spam' | 'dismiss' | 'save' | 'retry' | 'discard' },
    tags: {} as 'busy' | 'ahead of the page',
  },
  actors: {} as {
    mark: PromiseActorLogic<unknown, { id: string; status: Status }>;
    addNote: PromiseActorLogic<unknown, { id: string } & Partial<NoteDraft>>;
    followUp: PromiseActorLogic<unknown, { id: string; on: string | null }>;
  },
  guards: {
    hasNewerMark: ({ context }) => context.pressed !== context.sent,
    isMarked: ({ context }, status: Status) => status === context.pressed,
    isValid: ({ context }) => v.is(noteText, context.draft?.text),
    hasUnsaved: ({ context }) => context.unsaved.length > 0,
    // Stryker disable next-line OptionalChaining: a note has failed, so there is one.
    isListed: ({ context }, noteIds: string[]) => noteIds.includes(`${context.unsaved[0]?.noteId}`),
  },
  actions: {
    assignPressed: assign((_, pressed: Status) => ({ pressed })),
    assignSent: assign({ sent: ({ context }) => context.pressed }),
    assignMarkError: assign((_, markError?: DeskError) => ({ markError })),
    assignDraft: assign((_, draft: NoteDraft) => ({ draft })),
    enqueueNote: assign(({ context: { unsaved, draft } }) => ({
      // Stryker disable next-line ArrayDeclaration: only a valid draft is queued.
      unsaved: unsaved.concat(draft ?? []),
      draft: undefined,
    })),
    assignSaved: assign({
      saved: ({ context }) => context.saved.concat(context.unsaved.slice(0, 1)),
    }),
    dequeueNote: assign({ unsaved: ({ context }) => context.unsaved.slice(1) }),
    assignNoteError: assign((_, noteError?: DeskError) => ({ noteError })),
    assignFollowUp: assign((_, followUpOn: string | null) => ({ followUpOn })),
    assignFollowUpError: assign((_, followUpError?: DeskError) => ({ followUpError })),
  },
});

const assignPressed = {
  type: 'assignPressed',
  params: ({ event }: { event: { status: Status } }) => event.status,
} as const;

const sendNewer = { guard: 'hasNewerMark', target: 'sending', reenter: true } as const;

const mark = chart.createStateConfig({
  initial: 'idle',
  on: { mark: { target: '.sending', actions: assignPressed } },
  states: {
    idle: {},
    sending: {
      description: 'A later press waits for this request, so the server gets the marks in order.',
      tags: ['busy', 'ahead of the page'],
      entry: 'assignSent',
      invoke: {
        id: 'mark',
        src: 'mark',
        input: ({ context }) => ({ id: context.id, status: context.pressed }),
        onDone: [sendNewer, { target: 'stored' }],
        onError: [
          sendNewer,
          { target: 'failed', actions: { type: 'assignMarkError', params: errorOf } },
        ],
      },
      on: { mark: { actions: assignPressed } },
    },
    stored: { tags: 'ahead of the page', on: { read: 'idle' } },
    failed: {
      description: 'The mark may be stored with only the response lost. The next read will tell.',
      exit: { type: 'assignMarkError', params: undefined },
      on: {
        read: { guard: { type: 'isMarked', params: ({ event }) => event.status }, target: 'idle' },
      },
    },
  },
});

const assignDraft = {
  type: 'assignDraft',
  params: ({ event }: { event: { draft: NoteDraft } }) => event.draft,
} as const;

const saveNext = { guard: 'hasUnsaved', target: 'saving' } as const;

const note = chart.createStateConfig({
  initial: 'checking',
  on: {
    type: { actions: assignDraft },
    save: { guard: 'isValid', target: '.saving', actions: 'enqueueNote' },
  },
  states: {
    checking: { always: [saveNext, { target: 'idle' }] },
    idle: {},
    saving: {
      description: 'The text box has been cleared, so anything typed now is a new note.',
      tags: 'busy',
      invoke: {
        id: 'note',
        src: 'addNote',
        input: ({ context }) => ({ id: context.id, ...context.unsaved[0] }),
        onDone: 'filing',
        onError: { target: 'failed', actions: { type: 'assignNoteError', params: errorOf } },
      },
      on: { save: { guard: 'isValid', actions: 'enqueueNote' } },
    },
    filing: { entry: ['assignSaved', 'dequeueNote'], always: [saveNext, { target: 'saved' }] },
    saved: { on: { type: { target: 'idle', actions: assignDraft } } },
    failed: {
      exit: { type: 'assignNoteError', params: undefined },
      on: {
        retry: 'saving',
        discard: { target: 'checking', actions: 'dequeueNote' },
        read: {
          guard: { type: 'isListed', params: ({ event }) => event.noteIds },
          target: 'filing',
        },
      },
    },
  },
});

const setFollowUp = {
  'follow up': {
    target: 'saving',
    actions: {
      type: 'assignFollowUp',
      params: ({ event }: { event: { on: string | null } }) => event.on,
    },
  },
} as const;

const followUp = chart.createStateConfig({
  initial: 'idle',
  states: {
    idle: { on: setFollowUp },
    saving: {
      tags: 'busy',
      invoke: {
        id: 'followUp',
        src: 'followUp',
        input: ({ context }) => ({ id: context.id, on: context.followUpOn }),
        onDone: 'idle',
        onError: { target: 'failed', actions: { type: 'assignFollowUpError', params: errorOf } },
      },
    },
    failed: { exit: { type: 'assignFollowUpError', params: undefined }, on: setFollowUp },
  },
});

/** What the owner does to one lead. It keeps running after they open another. */
export const deskLead = chart.createMachine({
  id: 'deskLead',
  context: ({ input }) => ({
    unsaved: [],
    ...input,
    saved: [],
    // Stryker disable StringLiteral: the first mark replaces both.
    pressed: 'new',
    sent: 'new',
    // Stryker restore StringLiteral
    followUpOn: null,
  }),
  type: 'parallel',
  states: {
    mark,
    note,
    followUp,
    question: {
      description: 'Spam frees an upcoming call, so the owner is asked first.',
      initial: 'closed',
      states: {
        closed: { on: { 'ask about spam': 'open' } },
        open: { on: { mark: 'closed', dismiss: 'closed' } },
      },
    },
  },
});
