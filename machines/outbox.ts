import {
  assign,
  emit,
  setup,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import type { Ending, WaitingLead } from '#domain/forms/attempt.ts';

/** A lead that has left the outbox, with how it ended. */
export type Settled = { lead: WaitingLead; ending: Ending };

/** What has happened to the leads on this device. */
export type Change =
  | { type: 'sample saved' | 'enquiry saved' | 'handed over' }
  | { type: 'request started' | 'storage changed' }
  | ({ type: 'settled' } & Settled);

type VisitorEvent = { type: 'back in touch' | 'try now' | 'discard' | 'undo' };

/** The leads that are still unsent after each has been tried once. */
export type Flush = { leads: WaitingLead[] };

const QUICK_RETRIES = 3;

/** A plan enquiry waits silently, since its visitor has gone on to pay. */
export type ShownLead = WaitingLead & { form: Exclude<WaitingLead['form'], 'plan-interest'> };

export const isShown = (lead: WaitingLead): lead is ShownLead => lead.form !== 'plan-interest';

const isSample = (lead: WaitingLead) => lead.form === 'free-sample';

const chart = setup({
  types: {
    input: {} as { leads: WaitingLead[] },
    context: {} as { leads: WaitingLead[]; discarded: WaitingLead[]; retries: number },
    events: {} as (Change & Flush) | VisitorEvent,
    emitted: {} as ({ type: 'ended' } & Settled) | { type: 'discarded' },
    tags: {} as 'sending',
  },
  actors: {} as {
    flush: PromiseActorLogic<Flush>;
    watch: CallbackActorLogic<EventObject>;
    promptBeforeLeaving: CallbackActorLogic<EventObject>;
  },
  guards: {
    isEmpty: ({ context }) => context.leads.length === 0,
    hasLeads: ({ context }) => context.leads.length > 0,
    hasOwnLead: ({ context }) => context.leads.some((lead) => lead.own),
    somethingToShow: ({ context }) => context.leads.some(isShown),
    nothingToShow: ({ context }) => !context.leads.some(isShown),
    hasSample: ({ context }) => context.leads.some(isSample),
    hasNoSample: ({ context }) => !context.leads.some(isSample),
    noRetriesLeft: ({ context }) => context.retries >= QUICK_RETRIES,
  },
  actions: {
    assignLeads: assign((_, { leads }: Flush) => ({ leads })),
    countRetry: assign({ retries: ({ context }) => context.retries + 1 }),
    skipRetries: assign({ retries: QUICK_RETRIES }),
    clearRetries: assign({ retries: 0 }),
    assignDiscarded: assign(({ context: { leads } }) => ({
      leads: leads.filter((lead) => !isShown(lead)),
      discarded: leads.filter(isShown),
    })),
    undoDiscard: assign({ leads: ({ context }) => [...context.leads, ...context.discarded] }),
    // Supplied by the feature, to do the same in storage.
    removeDiscarded: () => {},
    restoreDiscarded: () => {},
  },
  delays: {
    backoff: ({ context }) => 1000 * 2 ** context.retries,
    // Together these keep tries at most 30 s apart.
    timeout: 15_000,
    retryInterval: 15_000,
    minimumDisplay: 1000,
    undoTimeout: 30_000,
  },
});

const assignLeads = {
  type: 'assignLeads',
  params: ({ event }: { event: Flush }) => event,
} as const;

const flushing = (next: string) =>
  chart.createStateConfig({
    tags: 'sending',
    invoke: {
      id: 'flush',
      src: 'flush',
      onDone: {
        target: next,
        actions: { type: 'assignLeads', params: ({ event }) => event.output },
      },
    },
    after: { timeout: next },
  });

export const outbox = chart.createMachine({
  id: 'outbox',
  context: ({ input }) => ({ leads: input.leads, discarded: [], retries: 0 }),
  invoke: { id: 'watch', src: 'watch' },
  type: 'parallel',
  states: {
    delivery: {
      initial: 'starting',
      on: {
        'storage changed': { actions: assignLeads },
        'request started': { actions: assignLeads },
        'sample saved': { target: '.holding.retrying.waiting', actions: assignLeads },
        'enquiry saved': { target: '.holding.retrying', actions: assignLeads },
        // Its form has made the quick retries already.
        'handed over': { target: '.holding.stalled.waiting', actions: assignLeads },
        settled: {
          actions: [
            assignLeads,
            emit(({ event: { lead, ending } }) => ({ type: 'ended', lead, ending })),
          ],
        },
      },
      states: {
        starting: {
          description:
            'After a reload the request may well have arrived, so it is tried once before any warning.',
          always: [{ guard: 'hasOwnLead', target: 'holding', actions: 'skipRetries' }, 'empty'],
        },
        empty: { always: { guard: 'hasLeads', target: 'holding.stalled' } },
        holding: {
          always: { guard: 'isEmpty', target: 'empty' },
          initial: 'retrying',
          states: {
            retrying: {
              description:
                'Tries again after 1, 2 and 4 s, while the page says that it is sending.',
              exit: 'clearRetries',
              initial: 'sending',
              states: {
                waiting: {
                  always: {
                    guard: 'noRetriesLeft',
                    target: '#outbox.delivery.holding.stalled.waiting',
                  },
                  after: { backoff: { target: 'sending', actions: 'countRetry' } },
                },
                sending: flushing('waiting'),
              },
            },
            stalled: {
              description:
                'The notice stays until delivery. A later visit starts here, with a try.',
              initial: 'sending',
              states: {
                waiting: {
                  on: { 'try now': 'trying', 'back in touch': 'sending' },
                  after: { retryInterval: 'sending' },
                },
                sending: { ...flushing('waiting'), on: { 'try now': 'trying' } },
                trying: flushing('tried'),
                tried: {
                  description:
                    'Keeps the button busy for a second, since a try can fail too fast to be seen.',
                  after: { minimumDisplay: 'waiting' },
                },
              },
            },
          },
        },
      },
    },
    notice: {
      initial: 'hidden',
      states: {
        hidden: { always: { guard: 'somethingToShow', target: 'shown' } },
        shown: {
          always: { guard: 'nothingToShow', target: 'hidden' },
          on: {
            discard: {
              target: 'discarded',
              actions: ['assignDiscarded', 'removeDiscarded', emit({ type: 'discarded' })],
            },
          },
        },
        discarded: {
          description: 'A new request withdraws Undo, since both requests would otherwise be sent.',
          always: { guard: 'somethingToShow', target: 'shown' },
          on: {
            undo: { actions: ['restoreDiscarded', 'undoDiscard'] },
            'request started': 'hidden',
          },
          after: { undoTimeout: 'hidden' },
        },
      },
    },
    leaving: {
      initial: 'free',
      states: {
        free: { always: { guard: 'hasSample', target: 'prompted' } },
        prompted: {
          description:
            'Warns before the tab closes, since the visitor believes the request was sent.',
          always: { guard: 'hasNoSample', target: 'free' },
          invoke: { id: 'prompt', src: 'promptBeforeLeaving' },
        },
      },
    },
  },
});
