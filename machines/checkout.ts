import * as v from 'valibot';
import {
  assign,
  emit,
  raise,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import { stampOf, type Draft } from '#domain/forms/attempt.ts';
import { planInterestAnswers, planInterestPayload } from '#domain/forms/plan-interest.ts';
import { fieldErrors, type Stamp } from '#domain/forms/submission.ts';
import type { CheckoutRequest } from '#domain/payments/checkout.ts';
import { dialog, type DialogEvent } from './parts/dialog.ts';
import {
  change,
  expireDraft,
  formSetup,
  initialContext,
  isEmpty,
  restore,
  startAttempt,
  wasSending,
  withTyped,
} from './parts/draft.ts';
import { endedAs, outputOf, resultOf, sendingStates } from './parts/sending.ts';

export const blank = { name: '', email: '', phone: '', ministry: '', needs: '' };

type Answers = typeof blank;

/** The plan dialog asks for every answer, and the payment page for the email alone. */
export type Entry = 'dialog' | 'page';

/** What this browser knows of an earlier payment. */
type Payments = { hasPaid: boolean; mayHavePaid: boolean };

type Form = Draft<Answers> & { entry: Entry };

const schemas = { dialog: planInterestAnswers, page: v.pick(planInterestAnswers, ['email']) };

const errorsOf = ({ entry, answers }: Form) => fieldErrors(schemas[entry], answers);

const enquiryOf = (draft: Form) =>
  withTyped(planInterestPayload(v.parse(schemas.dialog, draft.answers), stampOf(draft)), draft);

/** The payment page has the dialog's answers too, when the buyer cancelled a checkout from there. */
function requestOf(context: Form): CheckoutRequest {
  const { email, ...rest } = v.parse(v.union([schemas.dialog, schemas.page]), context.answers);
  const { id, origin: { church, showcase } = {} } = stampOf(context);
  const request = { customerEmail: email, submission_id: id, ministry: church, showcase };
  // Stryker disable next-line ConditionalExpression: with no name, the lines below add nothing.
  if (!('name' in rest)) return request;
  const { name, ...details } = rest;
  return { ...request, customerName: name, ...details };
}

const proceed = { target: 'processing', actions: startAttempt } as const;

const chart = formSetup<{
  input: { entry: Entry };
  answers: Answers;
  payload: CheckoutRequest;
  result: string;
  /** `enquired` holds the answers already sent to the owner, so a retry does not repeat them. */
  context: { entry: Entry; enquired?: Answers };
  events:
    | DialogEvent
    | ({ type: 'submit'; stamp: Stamp } & Payments)
    | { type: 'subscribe again'; stamp: Stamp }
    | { type: 'paid in another tab' | 'come back' };
  emitted: 'called off' | 'opened';
  actors: {
    findPayment: PromiseActorLogic<boolean>;
    queueEnquiry: PromiseActorLogic<void, object>;
    postEnquiry: PromiseActorLogic<void, object>;
    goToCheckout: PromiseActorLogic<'new tab' | 'this tab', string>;
    holdNewTab: CallbackActorLogic<EventObject, Form>;
    watchForPayment: CallbackActorLogic<EventObject>;
    watchForReturn: CallbackActorLogic<EventObject>;
  };
}>().extend({
  guards: {
    valid: ({ context }) => isEmpty(errorsOf(context)),
    wouldPayTwice: ({ context }, { hasPaid }: Payments) => hasPaid && isEmpty(errorsOf(context)),
    mayPayTwice: ({ context }, { mayHavePaid }: Payments) =>
      mayHavePaid && isEmpty(errorsOf(context)),
    leftBlank: ({ context: { entry, answers } }) =>
      !answers.email.trim() || (entry === 'dialog' && !answers.name.trim()),
    needsNoEnquiry: ({ context }) =>
      context.entry === 'page' || context.enquired === context.answers,
    foundPayment: (_, isFound: boolean) => isFound,
    inNewTab: (_, place: 'new tab' | 'this tab') => place === 'new tab',
  },
  actions: {
    clear: assign(() => initialContext(blank)),
    assignErrors: assign({ errors: ({ context }) => errorsOf(context) }),
    assignPayload: assign({ sent: ({ context }) => requestOf(context) }),
    assignEnquired: assign({ enquired: ({ context }) => context.answers }),
  },
  delays: { enquiryTimeout: 2000, navigationTimeout: 10_000 },
});

const enquired = {
  target: '#checkout.request.processing.sending',
  actions: 'assignEnquired',
} as const;

export const checkout = chart.createMachine({
  id: 'checkout',
  context: ({ input }) => ({ entry: input.entry, ...initialContext(blank) }),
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
            'form shown': expireDraft,
            restore: [
              { guard: wasSending, target: 'calledOff', actions: restore },
              { actions: restore },
            ],
            change: { actions: change },
            submit: [
              { guard: { type: 'wouldPayTwice', params: ({ event }) => event }, target: 'warning' },
              {
                guard: { type: 'mayPayTwice', params: ({ event }) => event },
                ...proceed,
                target: 'processing.checking',
              },
              { guard: 'valid', ...proceed },
              {
                guard: 'leftBlank',
                actions: ['assignErrors', emit({ type: 'invalid' }), emit({ type: 'incomplete' })],
              },
              { actions: ['assignErrors', emit({ type: 'invalid' })] },
            ],
          },
        },
        warning: {
          description: 'The visitor may have paid already, and must confirm a second subscription.',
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
          entry: ['assignPayload', emit({ type: 'submitted' })],
          exit: 'clearPayload',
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
                  {
                    guard: { type: 'foundPayment', params: outputOf },
                    target: '#checkout.request.warning',
                  },
                  'choosing',
                ],
                onError: '#checkout.request.warning.unknown',
              },
              after: { timeout: '#checkout.request.warning.unknown' },
            },
            choosing: { always: [{ guard: 'needsNoEnquiry', target: 'sending' }, 'enquiring'] },
            enquiring: {
              description:
                'Sends the enquiry to the owner first. After the timeout, the outbox keeps trying.',
              after: { enquiryTimeout: enquired },
              initial: 'queueing',
              states: {
                queueing: {
                  invoke: {
                    id: 'queue',
                    src: 'queueEnquiry',
                    input: ({ context }) => enquiryOf(context),
                    onDone: enquired,
                    onError: 'posting',
                  },
                },
                posting: {
                  description: 'The device could not save the enquiry, so it is posted once.',
                  invoke: {
                    id: 'post',
                    src: 'postEnquiry',
                    input: ({ context }) => enquiryOf(context),
                    onDone: enquired,
                    onError: '#checkout.request.processing.sending',
                  },
                },
              },
            },
            ...sendingStates([
              { guard: endedAs('accepted'), target: 'opening' },
              '#checkout.request.failed',
            ]),
            opening: {
              tags: 'count:finished',
              entry: emit({ type: 'opened' }),
              invoke: {
                id: 'go',
                src: 'goToCheckout',
                input: ({ context }) => resultOf(context),
                onDone: [
                  {
                    guard: { type: 'inNewTab', params: outputOf },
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
          entry: ['clearPayload', emit({ type: 'called off' })],
          always: 'editing',
        },
        leaving: {
          description:
            'The answers are kept for Cancel and Back, which can restore the page as it was.',
          tags: 'busy',
          invoke: { id: 'return', src: 'watchForReturn' },
          on: { 'come back': 'editing', close: 'editing' },
          after: { navigationTimeout: 'editing' },
        },
      },
    },
  },
});
