// How a chart posts a request, and sends it again when no reply comes.
import {
  assign,
  emit,
  setup,
  type EventObject,
  type PromiseActorLogic,
  type UnknownActorLogic,
} from 'xstate';
import type { Ending, Reply } from '#domain/forms/attempt.ts';

const MAX_RESENDS = 2;

export type SendingContext<Payload = object, Result = unknown> = {
  /** The payload that has been posted and has had no answer yet. */
  sent?: Payload;
  /** How the last request ended, until the next one starts. */
  ending?: Ending<Result>;
  errors: Partial<Record<string, string>>;
  resends: number;
};

/** The types that a chart brings to the parts that it is built from. */
export type Host = {
  input: unknown;
  payload: object;
  result: unknown;
  context: object;
  events: EventObject;
  /** The types of the events that it emits. */
  emitted: string;
  actors: Record<string, UnknownActorLogic>;
};

export type With<Base extends Host, More extends Partial<Host>> = {
  input: Base['input'];
  payload: Base['payload'];
  result: Base['result'];
  context: Base['context'] & More['context'];
  events: Base['events'] | NonNullable<More['events']>;
  emitted: Base['emitted'] | NonNullable<More['emitted']>;
  actors: Base['actors'] & More['actors'];
};

export const sendingSetup = <Chart extends Host>() =>
  setup({
    types: {
      input: {} as Chart['input'],
      context: {} as SendingContext<Chart['payload'], Chart['result']> & Chart['context'],
      events: {} as Chart['events'],
      emitted: {} as { type: Chart['emitted'] | 'outcome unknown' },
    },
    actors: {} as Chart['actors'] & {
      send: PromiseActorLogic<Reply<Chart['result']>, Chart['payload']>;
    },
    guards: {
      mayResend: ({ context }) => context.resends < MAX_RESENDS,
      // Stryker disable next-line OptionalChaining: an ending is assigned before this is asked.
      endedAs: ({ context }, kind: Ending['kind']) => context.ending?.kind === kind,
    },
    actions: {
      countResend: assign(({ context }) => ({ ...context, resends: context.resends + 1 })),
      assignEnding: assign(({ context }, ending: Ending<Chart['result']>) => ({
        ...context,
        ending,
        errors: ending.kind === 'refused' ? ending.fields : {},
      })),
      clearPayload: assign(({ context }) => ({ ...context, sent: undefined })),
      emitUnknown: emit({ type: 'outcome unknown' }),
    },
    delays: { timeout: 15_000, backoff: ({ context }) => 1000 * 2 ** context.resends },
  });

/** An invoked effect's output, as the `params` of a guard or an action. */
export const outputOf = <Output>({ event }: { event: { output: Output } }) => event.output;

export const endedAs = <Kind extends Ending['kind']>(kind: Kind) =>
  ({ type: 'endedAs', params: kind }) as const;

export function payloadOf<Payload>({ context }: { context: SendingContext<Payload> }) {
  // Stryker disable next-line all: every way into `sending` assigns a payload.
  if (!context.sent) throw new Error('There is no payload to send.');
  return context.sent;
}

export function resultOf<Result>({ ending }: SendingContext<object, Result>) {
  // Stryker disable next-line all: only an accepted request leads to the states that ask.
  if (ending?.kind !== 'accepted') throw new Error('The request was not accepted.');
  return ending.result;
}

/**
 * The states `sending` and `ended`. `routes` are the transitions out of `ended`. A form with an
 * outbox leaves resending to that. A chart that sends in two places gives the second an `id`.
 */
export function sendingStates<const Routes extends readonly unknown[]>(
  routes: Routes,
  { id = 'ended', resends = true } = {},
) {
  const tags = ['busy', 'count:sent'];
  const target = `#${id}`;
  const giveUp = {
    target,
    actions: { type: 'assignEnding', params: { kind: 'no reply' } },
  } as const;
  const noReply = resends
    ? ([{ guard: 'mayResend', target: 'outcomeUnknown' }, giveUp] as const)
    : giveUp;
  return {
    sending: {
      description: 'Ignores submit and typing, so a second tap makes no second request.',
      tags,
      initial: 'posting',
      states: {
        posting: {
          invoke: {
            id: 'send',
            src: 'send',
            input: payloadOf,
            onDone: { target, actions: { type: 'assignEnding', params: outputOf } },
            onError: noReply,
          },
          after: { timeout: noReply },
        },
        outcomeUnknown: {
          description:
            'No reply came, or the page was reloaded. A repeat is harmless, so it is sent again.',
          entry: 'emitUnknown',
          after: { backoff: { target: 'posting', actions: 'countResend' } },
        },
      },
    },
    ended: { id, always: routes },
  } as const;
}
