// How every form chart sends a request, and finds out an outcome that it missed.
import { emit, type EventObject } from 'xstate';
import type { Draft, Ending } from '#domain/forms/attempt.ts';
import { updater, type FormContext } from './draft.ts';

const RESENDS = 2;

type Args = { context: FormContext<object> };

export const sendingGuards = {
  wasSending: ({ event }: { event: EventObject & { draft?: Draft<unknown> } }) =>
    // Stryker disable next-line OptionalChaining: only `restore` asks, and it has a draft.
    event.draft?.sent !== undefined,
  mayResend: ({ context }: Args) => context.resends < RESENDS,
  // Stryker disable next-line OptionalChaining: an ending is noted before this is asked.
  ended: ({ context }: Args, kind: Ending['kind']) => context.ending?.kind === kind,
};

export const sendingDelays = {
  patience: 15_000,
  backoff: ({ context }: Args) => 1000 * 2 ** context.resends,
};

export function sendingActions<Context extends FormContext<object>, Event extends EventObject>() {
  const update = updater<Context, Event>();
  return {
    countResend: update(({ resends }) => ({ resends: resends + 1 })),
    noteEnding: update((_, ending: Ending) => ({
      ending,
      errors: ending.kind === 'refused' ? ending.fields : {},
    })),
    forgetPayload: update(() => ({ sent: undefined })),
    sayUnknown: emit<Context, Event, undefined, Event, { type: 'outcome unknown' }>({
      type: 'outcome unknown',
    }),
  };
}

export const ended = <Kind extends Ending['kind']>(kind: Kind) =>
  ({ type: 'ended', params: kind }) as const;

/** What the server answered, for a state that only an accepted request leads to. */
export const resultOf = <Result>({ ending }: { ending?: Ending<Result> }) =>
  (ending as { result: Result }).result;

const resend = { guard: 'mayResend', target: 'outcomeUnknown' } as const;

const giveUp = {
  target: '#ended',
  actions: { type: 'noteEnding', params: { kind: 'no reply' } },
} as const;

/**
 * Posts `context.sent` through the chart's `send` actor, and goes on to the chart's state with the
 * id `ended`, which routes by `context.ending`. A form with an outbox leaves resending to that.
 */
export function sending({ resends = true } = {}) {
  const noReply = resends ? [resend, giveUp] : [giveUp];
  return {
    description: 'Deaf to submit and to typing, so a second tap is no second request.',
    tags: ['busy', 'count:sent'] as string[],
    initial: 'posting',
    states: {
      posting: {
        invoke: {
          id: 'send',
          src: 'send',
          input: ({ context }: Args) => context.sent ?? {},
          onDone: {
            target: '#ended',
            actions: {
              type: 'noteEnding',
              params: ({ event }: { event: { output: Ending } }) => event.output,
            },
          },
          onError: noReply,
        },
        after: { patience: noReply },
      },
      outcomeUnknown: {
        description:
          'No reply came, or the page was reloaded. A repeat is harmless, so it is sent again.',
        entry: 'sayUnknown',
        after: { backoff: { target: 'posting', actions: 'countResend' } },
      },
    },
  } as const;
}
