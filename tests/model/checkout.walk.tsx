import { screen } from '@testing-library/react';
import { HttpResponse } from 'msw';
import { expect, vi } from 'vitest';
import { PaymentForm } from '#features/checkout/payment-form.tsx';
import { PlanButton } from '#features/checkout/plan-button.tsx';
import { checkout } from '#machines/checkout.ts';
import { answers } from '#mocks/answers.ts';
import {
  anyId,
  anyTimestamp,
  button,
  expectAnswers,
  expectEmailAndPhoneOffered,
  expectFieldError,
  expectToast,
  field,
  fill,
  press,
  renderInSite,
  stamp,
} from './harness/site.tsx';
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const CONTINUE = 'Continue to Secure Checkout';
// Only the fragment differs, so that going there leaves the test's own page in place.
const url = `${location.href.split('#')[0]}#pay`;
const labels = { name: 'Name', email: 'Email', ministry: 'Church or ministry' };
const email = 'Pastor@example.org';

const interest = {
  timestamp: anyTimestamp,
  submission_id: anyId,
  plan: 'Professional Ministry - $997/month',
  customer: {
    name: 'Test Pastor',
    email,
    phone: 'Not provided',
    ministry: 'Faith & Hope',
    needs: 'Not provided',
  },
  metadata: { source: 'pricing_page', url: expect.any(String), userAgent: navigator.userAgent },
};

// A post is never aborted, so one left over from the last path may land here too.
const outbox = () =>
  Object.entries(localStorage)
    .filter(([key]) => key.endsWith(wire.bodies('plan-interest')[0].submission_id))
    .map(([, entry]) => JSON.parse(entry).payload);

async function arrive(ui) {
  history.replaceState(null, '', url.replace('#pay', ''));
  const tabs = [];
  vi.spyOn(window, 'open').mockImplementation(() => {
    const tab = { document: document.implementation.createHTMLDocument(), closed: false };
    tabs.push(tab);
    return Object.assign(tab, {
      close: () => (tab.closed = true),
      location: { replace: (address) => (tab.address = address) },
    });
  });
  const log = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await renderInSite(ui);
  // What this visitor has done, kept apart from the machine so that it can be held against it.
  return { tabs, log, typed: {}, submits: 0, posts: 0, calls: 0 };
}

const labelled = (typed, names = Object.keys(typed)) =>
  Object.fromEntries(names.map((name) => [labels[name], typed[name] ?? '']));

const types = (says, typed, when) => ({
  says,
  when: ({ context }) => Boolean(when(context.answers)),
  event: { type: 'change', answers: typed },
  act(visit) {
    fill(labelled(typed));
    Object.assign(visit.typed, typed);
  },
});

const submitsTooSoon = (says, when, label, toast) => ({
  says,
  when: ({ context }) => Boolean(when(context.answers)),
  event: { type: 'submit', stamp },
  act: () => press(CONTINUE),
  check() {
    expectToast(...toast);
    expectFieldError(label, /required|Enter an email/);
    expect(field(label)).toHaveFocus();
  },
});

const submits = (when, count) => ({
  says: 'submits with a double click',
  when: ({ context }) => Boolean(when(context.answers)),
  event: { type: 'submit', stamp },
  act(visit) {
    const submit = button(CONTINUE);
    press(submit);
    press(submit);
    count(visit);
  },
});

/** Every way that `create-checkout` can let the visitor down. */
function failures(...toast) {
  const answer = (response) => () => wire.answer('create-checkout', response());
  const told = (reason) => (visit) => {
    expectToast(...toast);
    expectEmailAndPhoneOffered(reason);
    expect(visit.log).toHaveBeenCalledWith(expect.stringContaining('checkout'), expect.anything());
  };
  const fails = (says, response) => ({ says, event: failed('create'), act: answer(response) });
  const refuses = (status, message, emailError) => ({
    says: `the function refuses with ${status}`,
    event: done('create', { kind: 'refused', message, emailError }),
    act: answer(() => answers.refusal(status, message, { customerEmail: emailError })),
    check(visit) {
      told(new RegExp(message))(visit);
      if (emailError) expectFieldError('Email', emailError);
    },
  });
  return [
    fails('the connection drops', answers.drop),
    fails('the relay fails', () =>
      HttpResponse.json({ url }, { headers: { 'x-relay-error': 'true' } }),
    ),
    fails('the function answers 500', answers.serverError),
    fails('the answer has no url', () => answers.json({ error: 'None' })),
    fails('the url is not a web address', () => answers.json({ url: 'javascript:void 0' })),
    refuses(429, 'Too many requests'),
    refuses(422, 'Check your answers', 'Not this one'),
    {
      says: '15 s pass with no answer',
      event: after('patience', 'checkout.processing.creating'),
      act: (visit) => visit.elapse(15_000),
    },
  ].map((step, index) => ({ variant: index > 0, check: told(/could not reach/), ...step }));
}

const succeeds = (check) => ({
  says: 'the function gives an address',
  event: done('create', { kind: 'ready', url }),
  act(visit) {
    wire.answer('create-checkout', answers.json({ url }));
    visit.succeeded = true;
  },
  check,
});

function expectRequests(visit, fields) {
  const request = { customerEmail: email, submission_id: anyId, ...fields };
  expect(wire.bodies('create-checkout')).toEqual(Array(visit.calls).fill(request));
  expect(wire.bodies('plan-interest')).toEqual(Array(visit.posts).fill(interest));
  const sent = [...wire.bodies('create-checkout'), ...wire.bodies('plan-interest')];
  expect(new Set(sent.map((body) => body.submission_id)).size, 'attempts').toBeLessThan(2);
  for (const { headers } of wire.requests('create-checkout')) {
    expect(headers.get('x-client-info')).toMatch(/^supabase-js/);
  }
}

const busy = () => expect(button('Processing...')).toHaveAttribute('aria-disabled', 'true');

function idle(visit, names) {
  expect(button(CONTINUE)).not.toHaveAttribute('aria-disabled');
  expectAnswers(labelled(visit.succeeded && visit.tabs.length > 0 ? {} : visit.typed, names));
}

/** The plan-interest post ends, or checkout stops waiting for it. */
const noting = (says, event, act, more) => ({
  says,
  event,
  act(visit) {
    act(visit);
    visit.noted = event.type.includes('error') === false;
    visit.calls += 1;
  },
  ...more,
});

const dialog = {
  name: 'the plan dialog',
  input: { entry: 'dialog' },
  facts: (context) => [
    context.answers.name,
    context.answers.ministry,
    context.noted === context.answers,
  ],
  start: () => arrive(<PlanButton>Start</PlanButton>),
  steps: [
    { says: 'opens', event: { type: 'open' }, act: () => press(screen.getByText('Start')) },
    { says: 'closes', event: { type: 'close' }, act: () => press('Close') },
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
      labels.ministry,
      [],
    ),
    submits(
      ({ ministry }) => ministry,
      (visit) => {
        visit.submits += 1;
        visit[visit.noted ? 'calls' : 'posts'] += 1;
      },
    ),
    noting(
      'the interest is stored',
      done('note'),
      () => wire.answer('plan-interest', answers.stored()),
      {
        check: () => expect(outbox()).toEqual([]),
      },
    ),
    noting(
      'the interest fails',
      done('note'),
      () => wire.answer('plan-interest', answers.serverError()),
      {
        variant: true,
        check() {
          expect(outbox()).toEqual(wire.bodies('plan-interest'));
          expectToast();
        },
      },
    ),
    noting(
      'the interest fails and storage throws',
      failed('note'),
      () => {
        vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
          throw new DOMException('Blocked', 'SecurityError');
        });
        wire.answer('plan-interest', answers.drop());
      },
      { variant: true },
    ),
    noting(
      '2 s pass',
      after('headStart', 'checkout.processing.noting'),
      (visit) => visit.elapse(2000),
      {
        variant: true,
      },
    ),
    succeeds((visit) =>
      expect(visit.tabs.at(-1)).toMatchObject({ address: url, closed: false, opener: null }),
    ),
    ...failures('Unable to start checkout', 'Please try again or contact us directly.'),
  ],
  always(visit, model) {
    expectRequests(visit, {
      customerName: 'Test Pastor',
      phone: '',
      ministry: 'Faith & Hope',
      needs: '',
    });
    expect(visit.tabs).toHaveLength(visit.submits);
    const waiting = visit.tabs.filter((tab) => !tab.closed && !tab.address);
    expect(waiting, 'blank tabs').toHaveLength(model.matches('processing') ? 1 : 0);
    expect(location.hash).toBe('');
    const drafts = Object.keys(sessionStorage).filter((key) => key.includes('draft'));
    if (visit.succeeded) expect(drafts).toEqual([]);
  },
  states: {
    closed: () => expect(screen.queryByRole('dialog')).toBeNull(),
    answering: (visit) => idle(visit, Object.keys(labels)),
    'processing.noting': busy,
    'processing.creating': busy,
  },
};

const page = {
  name: 'the payment page',
  input: { entry: 'page' },
  facts: (context) => context.answers.email,
  start: () => arrive(<PaymentForm />),
  steps: [
    types('types half an email', { email: 'Pastor@' }, (given) => !given.email),
    types('finishes it', { email: 'Pastor@Example.ORG' }, (given) => given.email === 'Pastor@'),
    submitsTooSoon('submits nothing', (given) => !given.email, 'Email', [
      'Email Required',
      'Please enter your email address to continue.',
    ]),
    submitsTooSoon('submits half an email', (given) => given.email === 'Pastor@', 'Email', []),
    submits(
      (given) => given.email.includes('.'),
      (visit) => (visit.calls += 1),
    ),
    succeeds(() => expect(location.href).toBe(url)),
    {
      says: 'Back restores the page',
      event: { type: 'come back' },
      act: () => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
    },
    {
      says: 'the page is still here after 10 s',
      event: after('stillHere', 'checkout.leaving'),
      act: (visit) => visit.elapse(10_000),
    },
    ...failures('Payment Error', 'Unable to start checkout. Please try again.'),
  ],
  always(visit) {
    expectRequests(visit);
    expect(visit.tabs).toEqual([]);
  },
  states: {
    answering: (visit) => idle(visit, ['email']),
    'processing.creating': busy,
    leaving: busy,
  },
};

walk(checkout, dialog, page);
