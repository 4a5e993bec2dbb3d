import { setup } from 'xstate';

export const chatPanel = setup({
  types: {
    events: {} as { type: 'toggle' } | { type: 'dismiss' } | { type: 'choose an option' },
  },
}).createMachine({
  id: 'chatPanel',
  initial: 'closed',
  states: {
    closed: { on: { toggle: 'open' } },
    open: {
      description: 'The backdrop, the close button and Escape all dismiss it.',
      on: { toggle: 'closed', dismiss: 'closed', 'choose an option': 'closed' },
    },
  },
});
