import * as v from 'valibot';
import {
  assign,
  emit,
  raise,
  setup,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import { stampOf, type Reply } from '#domain/forms/attempt.ts';
import { planInterestAnswers, planInterestPayload } from '#domain/forms/plan-interest.ts';
import { fieldErrors, type Stamp } from '#domain/forms/submission.ts';
import type { CheckoutRequest } from '#domain/payments/checkout.ts';
import { dialog, type DialogEvent } from './parts/dialog.ts';
import {
  change,
  draftActions,
  fresh,
  hasNone,
  restore,
  startAttempt,
  withTyped,
  type FormContext,
  type FormEvent,
  type FormNews,
} from './parts/draft.ts';
import {
  ended,
  resultOf,
  sending,
  sendingActions,
  sendingDelays,
  sendingGuards,
} from './parts/sending.ts';

export const blank = { name: '', email: '', phone: '', ministry: '', needs: '' };

type Answers = typeof blank;

/** The plan dialog asks for every answer, and the payment page for the email alone. */
export type Entry = 'dialog' | 'page';

type Context = FormContext<Answers, string> & {
  entry: Entry;
  /** The answers that the owner has been sent, so that a retry does not send them again. */
  noted?: Answers;
};

type Event =
  | Exclude<FormEvent<Answers>, { type: 'submit' }>
  | DialogEvent
  | { type: 'submit'; stamp: Stamp; hasPaid: boolean; mayHavePaid: boolean }
  | { type: 'subscribe again'; stamp: Stamp }
  | { type: 'paid in another tab' | 'come back' };

const schemas = { dialog: planInterestAnswers, page: v.pick(planInterestAnswers, ['email']) };

const faultsOf = ({ entry, answers }: Context) => fieldErrors(schemas[entry], answers);

const interestOf = (draft: Context) =>
  withTyped(planInterestPayload(v.parse(schemas.dialog, draft.answers), stampOf(draft)), draft);

/** The payment page has the dialog's answers too, when the buyer cancelled a checkout from there. */
function requestOf(context: Context): CheckoutRequest {
  const { email, ...rest } = v.parse(v.union([schemas.dialog, schemas.page]), context.answers);
  const request = { customerEmail: email, submission_id: stampOf(context).id };
  if (!('name' in rest)) return request;
  const { name, ...details } = rest;
  return { ...request, customerName: name, ...details };
}

const proceed = { target: 'processing', actions: startAttempt } as const;

export const checkout = setup({
  types: {
    input: {} as { entry: Entry },
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: FormNews | 'called off' | 'opened' },
  },
  actors: {} as {
    findPayment: PromiseActorLogic<boolean>;
    noteInterest: PromiseActorLogic<void, ReturnType<typeof interestOf>>;
    send: PromiseActorLogic<Reply<string>, object>;
    goToCheckout: PromiseActorLogic<'new tab' | 'this tab', string>;
    holdNewTab: CallbackActorLogic<EventObject, Pick<Context, 'entry' | 'answers' | 'attempt'>>;
    watchForPayment: CallbackActorLogic<EventObject>;
    watchForReturn: CallbackActorLogic<EventObject>;
  },
  guards: {
    ...sendingGuards,
    valid: ({ context }) => hasNone(faultsOf(context)),
    wouldPayTwice: ({ context, event }) =>
      'hasPaid' in event && event.hasPaid && hasNone(faultsOf(context)),
    mayPayTwice: ({ context, event }) =>
      'mayHavePaid' in event && event.mayHavePaid && hasNone(faultsOf(context)),
    leftBlank: ({ context: { entry, answers } }) =>
      !answers.email.trim() || (entry === 'dialog' && !answers.name.trim()),
    nothingToNote: ({ context }) => context.entry === 'page' || context.noted === context.answers,
    foundPayment: ({ event }) => 'output' in event && event.output === true,
    inNewTab: ({ event }) => 'output' in event && event.output === 'new tab',
  },
  actions: {
    ...draftActions<Context, Event>(() => blank),
    ...sendingActions<Context, Event>(),
    showFaults: assign({ errors: ({ context }) => faultsOf(context) }),
    writePayload: assign({ sent: ({ context }) => requestOf(context) }),
    markNoted: assign({ noted: ({ context }) => context.answers }),
  },
  delays: { ...sendingDelays, headStart: 2000, stillHere: 10_000 },
}).createMachine({
  id: 'checkout',
  context: ({ input }) => ({ entry: input.entry, ...fresh(blank) }),
  invoke: { id: 'payment', src: 'watchForPayment' },
  on: { 'paid in another tab': { actions: ['clear', raise({ type: 'close' })] } },
  type: 'parallel',
  states: {
    dialog,
    request: {
      initial: 'editing',
      states: {
        editing: {
          tags: ['count:payment:opened', 'count:started', 'count:mistake'],
          on: {
            restore: [
              { guard: 'wasSending', target: 'calledOff', actions: restore },
              { actions: restore },
            ],
            change: { actions: change },
            submit: [
              { guard: 'wouldPayTwice', target: 'warning' },
              { guard: 'mayPayTwice', ...proceed, target: 'processing.checking' },
              { guard: 'valid', ...proceed },
              {
                guard: 'leftBlank',
                actions: ['showFaults', emit({ type: 'invalid' }), emit({ type: 'incomplete' })],
              },
              { actions: ['showFaults', emit({ type: 'invalid' })] },
            ],
          },
        },
        warning: {
          description: 'A second subscription needs a second yes.',
          initial: 'paid',
          states: { paid: {}, unknown: {} },
          entry: emit({ type: 'submitted' }),
          on: {
            'subscribe again': proceed,
            change: { target: 'editing', actions: change },
            close: 'editing',
          },
        },
        processing: {
          description:
            'Browsers allow a new tab only during the click, so the dialog opens one now. Unused, it closes again.',
          tags: ['busy', 'count:sent'],
          entry: ['writePayload', emit({ type: 'submitted' })],
          exit: 'forgetPayload',
          invoke: { id: 'tab', src: 'holdNewTab', input: ({ context }) => context },
          on: { close: 'calledOff' },
          initial: 'choosing',
          states: {
            checking: {
              description: 'This browser opened a checkout earlier, and never saw how it ended.',
              invoke: {
                id: 'find',
                src: 'findPayment',
                onDone: [
                  { guard: 'foundPayment', target: '#checkout.request.warning' },
                  'choosing',
                ],
                onError: '#checkout.request.warning.unknown',
              },
              after: { patience: '#checkout.request.warning.unknown' },
            },
            choosing: { always: [{ guard: 'nothingToNote', target: 'sending' }, 'noting'] },
            noting: {
              description:
                'The owner hears first. The outbox carries on when checkout stops waiting.',
              invoke: {
                id: 'note',
                src: 'noteInterest',
                input: ({ context }) => interestOf(context),
                onDone: { target: 'sending', actions: 'markNoted' },
                onError: 'sending',
              },
              after: { headStart: { target: 'sending', actions: 'markNoted' } },
            },
            sending: sending(),
            ended: {
              id: 'ended',
              always: [{ guard: ended('accepted'), target: 'opening' }, '#checkout.request.failed'],
            },
            opening: {
              tags: 'count:finished',
              entry: emit({ type: 'opened' }),
              invoke: {
                id: 'go',
                src: 'goToCheckout',
                input: ({ context }) => resultOf(context),
                onDone: [
                  {
                    guard: 'inNewTab',
                    target: '#checkout.request.editing',
                    actions: ['clear', raise({ type: 'close' })],
                  },
                  '#checkout.request.leaving',
                ],
              },
            },
          },
        },
        failed: {
          description: 'The attempt keeps its id, so a retry finds the session if one was made.',
          tags: 'count:failed',
          entry: [emit({ type: 'invalid' }), emit({ type: 'failed' })],
          always: 'editing',
        },
        calledOff: {
          description: 'A visitor who closed the form, left it or reloaded is not taken to pay.',
          tags: 'count:called off',
          entry: ['forgetPayload', emit({ type: 'called off' })],
          always: 'editing',
        },
        leaving: {
          description:
            'The answers are kept for Cancel and Back, which can restore the page as it was.',
          tags: 'busy',
          invoke: { id: 'return', src: 'watchForReturn' },
          on: { 'come back': 'editing', close: 'editing' },
          after: { stillHere: 'editing' },
        },
      },
    },
  },
});
