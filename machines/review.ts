import * as v from 'valibot';
import { assign, emit, raise, not, stateIn } from 'xstate';
import { stampOf } from '#domain/forms/attempt.ts';
import {
  changeAnswers,
  reviewPayload,
  type ReviewedPage,
  type Verdict,
} from '#domain/forms/review.ts';
import { fieldErrors, type Stamp } from '#domain/forms/submission.ts';
import { dialog, type DialogEvent } from './parts/dialog.ts';
import {
  change,
  expireDraft,
  initialContext,
  restore,
  startAttempt,
  wasSending,
} from './parts/draft.ts';
import { arrived, handOver, leadSetup, saveThenSend, type OutboxEvent } from './parts/saving.ts';
import { endedAs } from './parts/sending.ts';

/** The page says which church is answering, so nobody is asked for a name or an address. */
export const blank = { name: '', email: '', showcase: '', pieces: [] as string[], message: '' };

export type Answers = typeof blank;

const chart = leadSetup<{
  input: undefined;
  answers: Answers;
  payload: object;
  result: unknown;
  context: {};
  events:
    | DialogEvent
    | OutboxEvent
    | { type: 'approve' | 'ask for change'; stamp: Stamp; page: ReviewedPage }
    | { type: 'remembered'; verdict?: Verdict };
  emitted: 'delivered';
  actors: {};
}>().extend({
  guards: {
    valid: ({ context }) => v.is(changeAnswers, context.answers),
    isUnapproved: not(stateIn({ verdict: 'approved' })),
    isApproval: (_, verdict?: Verdict) => verdict === 'work_approved',
    isChange: (_, verdict?: Verdict) => verdict === 'change_requested',
  },
  actions: {
    clear: assign(() => initialContext(blank)),
    assignErrors: assign({ errors: ({ context }) => fieldErrors(changeAnswers, context.answers) }),
    // With the id of a try on another page, this answer would replace that one.
    assignPage: assign(({ context: { answers, attempt } }, { showcase }: ReviewedPage) => ({
      answers: { ...answers, showcase },
      attempt: answers.showcase === showcase ? attempt : undefined,
    })),
    assignApproval: assign(({ context }, page: ReviewedPage) => ({
      sent: reviewPayload(page, undefined, stampOf(context)),
    })),
    assignChange: assign(({ context }, page: ReviewedPage) => ({
      sent: reviewPayload(page, v.parse(changeAnswers, context.answers), stampOf(context)),
    })),
    emitSubmitted: emit({ type: 'submitted' }),
    // Supplied by the feature.
    rememberVerdict: () => {},
  },
});

const pageOf = ({ event }: { event: { page: ReviewedPage } }) => event.page;

const verdictOf = ({ event }: { event: { verdict?: Verdict } }) => event.verdict;

const send = <Payload extends 'assignApproval' | 'assignChange'>(type: Payload) =>
  ({
    target: 'sending',
    actions: [
      { type: 'assignPage', params: pageOf },
      startAttempt,
      { type, params: pageOf },
      { type: 'emitSubmitted' },
    ],
  }) as const;

/** A client's answer to the work on their page. */
export const review = chart.createMachine({
  id: 'review',
  context: initialContext(blank),
  type: 'parallel',
  states: {
    verdict: {
      description: 'What this device has answered about the page, as it now stands.',
      initial: 'none',
      on: {
        remembered: [
          { guard: { type: 'isApproval', params: verdictOf }, target: '.approved' },
          { guard: { type: 'isChange', params: verdictOf }, target: '.changeAsked' },
          '.none',
        ],
      },
      states: { none: {}, approved: {}, changeAsked: {} },
    },
    dialog,
    request: {
      initial: 'editing',
      states: {
        editing: {
          on: {
            'form shown': expireDraft,
            restore: [
              { guard: wasSending, target: 'sending.outcomeUnknown', actions: restore },
              { actions: restore },
            ],
            change: { actions: change },
            arrived,
            'found out': { actions: 'clearEnding' },
            approve: { guard: 'isUnapproved', ...send('assignApproval') },
            'ask for change': [
              { guard: 'valid', ...send('assignChange') },
              { actions: ['assignErrors', emit({ type: 'invalid' })] },
            ],
          },
        },
        ...saveThenSend([
          { guard: endedAs('accepted'), target: 'sent' },
          { guard: 'mayHaveArrived', target: 'handedOver' },
          'failed',
        ]),
        handedOver: handOver('failed'),
        failed: {
          description: 'The answers and the id are kept, and email and phone are offered.',
          entry: ['clearPayload', emit({ type: 'invalid' }), emit({ type: 'failed' })],
          always: 'editing',
        },
        sent: {
          entry: [
            'rememberVerdict',
            'clear',
            raise({ type: 'close' }),
            emit({ type: 'delivered' }),
          ],
          always: 'editing',
        },
      },
    },
  },
});
