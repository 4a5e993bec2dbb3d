import { fireEvent, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { ReviewButtons } from '#features/review/review-buttons.tsx';
import { review } from '#machines/review.ts';
import { answers } from '#mocks/answers.ts';
import { cannotTell, outboxAsks, outboxFacts } from './harness/device.ts';
import { ledger, noteSubmit, noteSuccess, visitRules } from './harness/rules.ts';
import {
  anyId,
  anyTimestamp,
  anyTry,
  expectFieldError,
  expectToast,
  field,
  fill,
  press,
  renderInSite,
  shownToast,
  stamp,
} from './harness/site.tsx';
import {
  dialogStates,
  dialogSteps,
  interruptions,
  refuses,
  requestFacts,
  toldBy,
  troubles,
} from './harness/visit-steps.ts';
import { done, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const page = { ministry: 'Test Church', showcase: 'test-church-1', edition_id: 'one' };
const question = 'What should we change?';
const change = { pieces: ['Short 2'], message: 'Start it earlier.' };
const told = toldBy('Your answer was not sent', 'Please try again or contact us directly.');

const isOpen = (flow) => flow.matches({ dialog: 'open' });
const status = () => document.querySelector('main output').textContent;

async function start() {
  await renderInSite(<ReviewButtons page={page} pieces={['Short 1', 'Short 2']} />);
  await expect
    .poll(() => document.querySelector('main output'), { timeout: 10_000 })
    .not.toBeNull();
  return { ...ledger(), typed: [] };
}

const sends = (says, type, label, when) => ({
  says,
  twice: true,
  when,
  event: { type, stamp, page },
  act(visit) {
    press(label);
    noteSubmit(visit);
    visit.posts += 1;
  },
});

/** One answer, sent over a poor line. The verdict has a walk of its own, so the device forgets it. */
function sending({ name, steps, payload }) {
  const succeeds = (says, deliver, more) => ({
    says,
    event: done('send', { kind: 'accepted' }),
    async act(visit) {
      await deliver(visit);
      const key = 'clerestory:review:v1:test-church-1';
      await expect
        .poll(() => JSON.parse(localStorage.getItem(key))?.event, { interval: 10 })
        .toBe(payload.event);
      localStorage.removeItem(key);
      fireEvent(window, new StorageEvent('storage'));
      noteSuccess(visit, 'review');
      visit.typed = [];
    },
    check: () => expectToast('We have your answer'),
    ...more,
  });
  async function outboxDelivers(visit) {
    await outboxAsks(visit, 'review', answers.stored());
    visit.posts += 1;
  }
  return {
    name,
    start,
    facts: (context) => [context.answers.message, ...requestFacts(context), outboxFacts(context)],
    steps: [
      ...steps(outboxDelivers),
      succeeds('the intake stores it', () => wire.answer('review', answers.stored())),
      succeeds('the outbox delivers it', outboxDelivers, {
        variant: true,
        when: (flow) => cannotTell(flow) && !flow.context.attempt.edited,
        event: { type: 'arrived' },
      }),
      ...troubles({
        endpoint: 'review',
        sending: 'review.request.sending',
        told,
        waiting: 'your answer',
      }),
      refuses('review', 429, 'Too many requests', {}, (visit) =>
        told(visit, /Too many requests\. Your/),
      ),
      ...interruptions(),
    ],
    always() {
      const stamps = { timestamp: anyTimestamp, submission_id: anyId, submission_try: anyTry };
      for (const body of wire.bodies('review'))
        expect(body).toEqual({ ...page, ...payload, source: 'client_page', ...stamps });
    },
    rules: visitRules({
      endpoint: 'review',
      succeeded: () => shownToast().includes('We have your answer'),
      typed: (visit) => visit.typed,
    }),
    states: {
      ...dialogStates,
      'request.editing': () => expect(status()).toBe(''),
      'request.sending': () => expect(status()).toBe('Sending your answer…'),
      'request.sending.posting': () => expect(wire.requests('review').at(-1).open).toBe(true),
      'request.sending.outcomeUnknown': () => expect(shownToast()).toContain('No answer yet'),
    },
  };
}

const remembers = (says, verdict, edition_id = 'one') => ({
  says,
  event: { type: 'remembered', verdict: edition_id === 'one' ? verdict : undefined },
  act() {
    const answer = { event: verdict, showcase: page.showcase, edition_id };
    localStorage.setItem('clerestory:review:v1:test-church-1', JSON.stringify(answer));
    fireEvent(window, new StorageEvent('storage'));
  },
});

const offersApproval = (says, isOffered) => () => {
  expect(status()).toMatch(says);
  expect(screen.getByText('Approve').checkVisibility()).toBe(isOffered);
};

walk(
  review,
  sending({
    name: 'approving',
    payload: { event: 'work_approved', pieces: [], message: '' },
    steps: () => [sends('approves', 'approve', 'Approve')],
  }),
  sending({
    name: 'asking for a change',
    payload: { event: 'change_requested', ...change },
    steps: (outboxDelivers) => [
      ...dialogSteps('Ask for a change', { opens: (flow) => !flow.hasTag('busy') }),
      {
        says: 'sends it with no words',
        when: (flow) => isOpen(flow) && !flow.context.answers.message,
        event: { type: 'ask for change', stamp, page },
        act: () => press('Send to the Editors'),
        check() {
          expectFieldError(question, /is required/);
          expect(field(question)).toHaveFocus();
        },
      },
      {
        says: 'ticks a piece and says what to change',
        when: (flow) => isOpen(flow) && !flow.context.answers.message,
        event: { type: 'change', answers: change },
        act(visit) {
          press(screen.getByText('Short 2'));
          fill({ [question]: change.message });
          visit.typed = [change.message];
        },
      },
      {
        says: 'adds a space',
        variant: true,
        when: (flow) =>
          isOpen(flow) && cannotTell(flow) && flow.context.answers.message === change.message,
        event: { type: 'change', answers: { message: `${change.message} ` } },
        act(visit) {
          fill({ [question]: `${change.message} ` });
          visit.typed = [`${change.message} `];
        },
      },
      {
        says: 'the outbox delivers the earlier words',
        variant: true,
        when: (flow) => cannotTell(flow) && flow.context.attempt.edited === true,
        event: { type: 'found out' },
        async act(visit) {
          await outboxDelivers(visit);
          await expect.poll(status, { interval: 10 }).toMatch(/asked for a change/);
          localStorage.removeItem('clerestory:review:v1:test-church-1');
          fireEvent(window, new StorageEvent('storage'));
        },
        check: () => expectToast('The answer has reached us'),
      },
      sends(
        'sends it',
        'ask for change',
        'Send to the Editors',
        (flow) => isOpen(flow) && flow.context.answers.message !== '',
      ),
    ],
  }),
  {
    name: 'what the device remembers',
    start,
    facts: () => [],
    steps: [
      remembers('another tab approves', 'work_approved'),
      remembers('another tab asks for a change', 'change_requested'),
      remembers('the answer was about an earlier edition', 'work_approved', 'zero'),
    ],
    states: {
      'verdict.none': offersApproval(/^$/, true),
      'verdict.approved': offersApproval(/You have approved this work/, false),
      'verdict.changeAsked': offersApproval(/You have asked for a change/, true),
    },
  },
);
