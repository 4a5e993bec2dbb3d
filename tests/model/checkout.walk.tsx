import { expect } from 'vitest';
import { PaymentForm } from '#features/checkout/payment-form.tsx';
import { PlanButton } from '#features/checkout/plan-button.tsx';
import { checkout } from '#machines/checkout.ts';
import { answers } from '#mocks/answers.ts';
import {
  arrive,
  callOff,
  checkoutInterruptions,
  checkoutStates,
  checkoutSteps,
  expectRequests,
  isProcessing,
  opensInNewTab,
  rules,
  submitsTooSoon,
  types,
  unlessOpening,
} from './harness/checkout-steps.ts';
import { emptyOutbox, payloadsIn } from './harness/device.ts';
import { anyId, anyTimestamp, anyTry, expectToast } from './harness/site.tsx';
import { blockStorage, dialogStates, dialogSteps, requestFacts } from './harness/visit-steps.ts';
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const interest = {
  timestamp: anyTimestamp,
  submission_id: anyId,
  submission_try: anyTry,
  plan: 'Professional Ministry - $997/month',
  customer: {
    name: 'Test Pastor',
    email: 'Pastor@example.org',
    phone: 'Not provided',
    ministry: 'Faith & Hope',
    needs: 'Not provided',
  },
  metadata: { source: 'pricing_page', url: expect.any(String), userAgent: navigator.userAgent },
};

/** The enquiry's post ends, or checkout stops waiting for it. */
const enquiryEnds = (says, event, act, more) => ({
  says,
  variant: true,
  event,
  async act(visit) {
    await act(visit);
    visit.enquired = !event.type.includes('error');
    visit.posts += 1;
  },
  afterwards: emptyOutbox,
  ...more,
});

async function postEnquiry(visit) {
  visit.release('queue');
  visit.enquiries += 1;
  await expect
    .poll(() => wire.requests('plan-interest'), { timeout: 5000, interval: 10 })
    .toHaveLength(visit.enquiries);
}

const answerEnquiry = (response) => async (visit) => {
  await postEnquiry(visit);
  wire.answer('plan-interest', response());
};

function waitsSilently() {
  expect(payloadsIn('outbox')).toEqual(wire.bodies('plan-interest').slice(-1));
  expectToast();
}

const dialog = {
  name: 'the plan dialog',
  input: { entry: 'dialog' },
  held: ['queue', 'go'],
  facts: (context) => [
    context.answers.name,
    context.answers.ministry,
    context.enquired === context.answers,
    ...requestFacts(context),
  ],
  start: () => arrive(<PlanButton>Start</PlanButton>),
  steps: [
    ...unlessOpening(dialogSteps('Start', { closed: callOff })),
    types(
      'gives name and email',
      { name: ' Test Pastor ', email: 'Pastor@Example.ORG' },
      ({ name }) => !name,
    ),
    types(
      'gives a ministry',
      { ministry: 'Faith & Hope' },
      ({ name, ministry }) => name && !ministry,
    ),
    submitsTooSoon('submits nothing', ({ name }) => !name, 'Name', [
      'Please fill required fields',
      'Name and email are required to continue.',
    ]),
    submitsTooSoon(
      'submits with no ministry',
      ({ name, ministry }) => name && !ministry,
      'Church or ministry',
      [],
    ),
    enquiryEnds('the enquiry is stored', done('queue'), answerEnquiry(answers.stored), {
      variant: false,
      check: () => expect(payloadsIn('outbox')).toEqual([]),
    }),
    enquiryEnds('the enquiry fails', done('queue'), answerEnquiry(answers.serverError), {
      check: waitsSilently,
    }),
    {
      says: 'storage throws',
      variant: true,
      event: failed('queue'),
      async act(visit) {
        blockStorage(visit, 'outbox');
        await postEnquiry(visit);
        visit.unblock();
      },
    },
    enquiryEnds('the unsaved enquiry is stored', done('post'), () =>
      wire.answer('plan-interest', answers.stored()),
    ),
    enquiryEnds('the unsaved enquiry fails', failed('post'), () =>
      wire.answer('plan-interest', answers.serverError()),
    ),
    enquiryEnds(
      'the enquiry hangs for 2 s',
      after('enquiryTimeout', 'checkout.request.processing.enquiring'),
      async (visit) => {
        await postEnquiry(visit);
        visit.elapse(2000);
      },
      {
        check: waitsSilently,
        when: (flow) => flow.matches({ request: { processing: { enquiring: 'queueing' } } }),
      },
    ),
    opensInNewTab,
    ...checkoutSteps({
      complete: ({ ministry }) => ministry,
      start: (visit) => (visit.posts += visit.enquired ? 1 : 0),
      failure: ['Unable to start checkout', 'Please try again or contact us directly.'],
    }),
    ...checkoutInterruptions(),
  ],
  always(visit, flow) {
    const details = { customerName: 'Test Pastor', phone: '', ministry: 'Faith & Hope', needs: '' };
    expectRequests(visit, details);
    expect(wire.bodies('plan-interest')).toEqual(Array(visit.enquiries).fill(interest));
    if (wire.requests('create-checkout').at(-1)?.open) {
      const [enquiry, request] = ['plan-interest', 'create-checkout'].map((to) =>
        wire.bodies(to).at(-1),
      );
      expect(request.submission_id).toBe(enquiry.submission_id);
    }
    for (const { draft } of visit.tabs)
      expect(draft.attempt.id, "the new tab's copy").toEqual(anyId);
    const waiting = visit.tabs.filter((tab) => !tab.closed && !tab.address);
    expect(waiting, 'blank tabs').toHaveLength(isProcessing(flow) ? 1 : 0);
  },
  rules,
  states: { ...dialogStates, ...checkoutStates(['name', 'email', 'ministry']) },
};

const page = {
  name: 'the payment page',
  input: { entry: 'page' },
  held: ['go'],
  facts: (context) => [context.answers.email, ...requestFacts(context)],
  start: () => arrive(<PaymentForm />),
  steps: [
    types(
      'types half an email',
      { email: 'Pastor@' },
      ({ email }, flow) => !email || flow.matches({ request: 'warning' }),
    ),
    types('finishes it', { email: 'Pastor@Example.ORG' }, ({ email }) => email === 'Pastor@'),
    submitsTooSoon('submits nothing', ({ email }) => !email, 'Email', [
      'Email Required',
      'Please enter your email address to continue.',
    ]),
    submitsTooSoon('submits half an email', ({ email }) => email === 'Pastor@', 'Email', []),
    ...checkoutSteps({
      complete: ({ email }) => email.includes('.'),
      start: (visit) => (visit.posts += 1),
      failure: ['Payment Error', 'Unable to start checkout. Please try again.'],
    }),
    ...checkoutInterruptions({ type: 'close' }),
  ],
  always(visit) {
    expectRequests(visit);
    expect(visit.tabs).toEqual([]);
  },
  rules,
  states: checkoutStates(['email']),
};

walk(checkout, dialog, page);
