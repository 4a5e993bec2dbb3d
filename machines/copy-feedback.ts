import { assign, type PromiseActorLogic, setup } from 'xstate';

export type CopyItem = { label: string; text: string };

/** One machine serves all of a page's copy buttons, so only one can read "Copied!". */
export const copyFeedback = setup({
  types: {
    context: {} as { item?: CopyItem },
    events: {} as { type: 'copy'; item: CopyItem },
  },
  actors: {} as { writeClipboard: PromiseActorLogic<void, string> },
  actions: { assignItem: assign({ item: ({ event }) => event.item }) },
  delays: { feedbackTimeout: 2000 },
}).createMachine({
  id: 'copyFeedback',
  context: {},
  initial: 'idle',
  on: { copy: { target: '.copying', actions: 'assignItem' } },
  states: {
    idle: {},
    copying: {
      description: 'The browser may refuse, so "Copied!" waits for its answer.',
      invoke: {
        id: 'write',
        src: 'writeClipboard',
        input: ({ event }) => event.item.text,
        onDone: 'copied',
        onError: 'refused',
      },
    },
    copied: { after: { feedbackTimeout: 'idle' } },
    refused: { description: 'The text is selected for the visitor to copy by hand.' },
  },
});
