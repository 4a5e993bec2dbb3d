export type DialogEvent = { type: 'open' } | { type: 'close' };

/** A region beside a form's request. Back, Escape and the close button all send `close`. */
export const dialog = {
  initial: 'closed',
  states: {
    closed: { on: { open: 'open' } },
    open: { tags: 'count:opened', on: { close: 'closed' } },
  },
} as const;
