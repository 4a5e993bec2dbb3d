import { fireEvent, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { paymentStatus } from '#machines/payment-status.ts';
import { answers } from '#mocks/answers.ts';
import { PaymentSuccessPage } from '#pages/payment-success/page.tsx';
import { attachProbe } from './harness/probe.ts';
import { button, press, renderInSite } from './harness/site.tsx';
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const sessionId = 'cs_test_a1b2c3d4e5f6g7h8i9';

const open = (query) => renderInSite(<PaymentSuccessPage />, `/payment-success${query}`);
const page = () => within(document.querySelector('main'));
const valueOf = (label) => page().queryByText(label, { selector: 'dt' })?.nextSibling.textContent;
const links = () =>
  page()
    .getAllByRole('link')
    .map((link) => link.getAttribute('href'));

function expectStatus(status, heading) {
  expect(valueOf('Status')).toBe(status);
  expect(page().getByRole('status')).toHaveTextContent(status);
  expect(page().getByRole('heading', { level: 1 })).toHaveTextContent(heading);
  expect([valueOf('Plan'), valueOf('Amount')]).toEqual(['Professional Ministry', '$997/month']);
  expect(page().getByRole('link', { name: 'Return Home' })).toHaveAttribute('href', '/');
  expect(page().getByRole('link', { name: 'Contact Us' })).toHaveAttribute('href', '/contact');
  expect(Boolean(page().queryByText('Send your first sermon'))).toBe(status === 'Active');
}

const says = (status) => ({
  says: `the server says ${status}`,
  event: done('ask', status),
  act: () => wire.answer('checkout-status', answers.json({ status })),
});

const fails = (what, response, variant = true) => ({
  says: what,
  variant,
  event: failed('ask'),
  act: () => wire.answer('checkout-status', response()),
});

const asksAgain = (what, gesture, variant) => ({
  says: what,
  variant,
  event: { type: 'check again' },
  act(visit) {
    gesture();
    visit.asked += 1;
  },
});

const waits = (delay, state, ms) => ({
  says: `${ms / 1000} s pass`,
  event: after(delay, `paymentStatus.${state}.waiting`),
  act(visit) {
    visit.elapse(ms * 2 ** visit.retries);
    visit.retries += 1;
    visit.asked += 1;
  },
});

const hangs = (state) => ({
  says: '15 s pass with no answer',
  variant: true,
  event: after('timeout', `paymentStatus.${state}`),
  act: (visit) => visit.elapse(15_000),
});

const unconfirmed = () => expectStatus('Not confirmed', /no active subscription/);
const canAsk = () => expect(button('Check Again')).not.toHaveAttribute('aria-disabled');
const isAsking = () => expect(button('Check Again')).toHaveAttribute('aria-disabled', 'true');

walk(
  paymentStatus,
  {
    name: 'with a session id',
    input: { sessionId },
    async start() {
      await open(`?session_id=${sessionId}`);
      return { asked: 1, retries: 0 };
    },
    steps: [
      ...['active', 'processing', 'unconfirmed'].map(says),
      fails('Stripe cannot be reached', () => answers.error(502, 'No answer'), false),
      fails('the connection drops', answers.drop),
      fails('the host answers with its own page', answers.sitePage),
      ...['checking', 'outage.asking', 'processing.asking'].map(hangs),
      waits('backoff', 'outage', 1000),
      waits('pollInterval', 'processing', 5000),
      asksAgain('presses Check Again', () => press('Check Again'), true),
      asksAgain('the connection returns', () => fireEvent.online(window), true),
    ],
    always(visit, flow) {
      expect(wire.bodies('checkout-status')).toEqual(Array(visit.asked).fill({ sessionId }));
      expect(valueOf('Session')).toBe('cs_test_a1b2c3d4e5f6...');
      const paid = flow.matches('active') || flow.matches('processing');
      if (paid) visit.paid = true;
      expect('clerestory:paid:v1:at' in localStorage, 'a payment is noted').toBe(
        Boolean(visit.paid),
      );
    },
    states: {
      checking: () => expectStatus('Checking…', /Checking/),
      active() {
        expectStatus('Active', /Welcome/);
        expect(page().getByText(/within 24 hours/)).toBeVisible();
        expect(links().join()).toMatch(/mailto:.*tel:/);
      },
      unconfirmed,
      processing: () => expectStatus('Processing', /on its way/),
      'processing.waiting': canAsk,
      'processing.asking': isAsking,
      outage() {
        expectStatus('Could not confirm yet', /cannot check/);
        expect(page().getByText(/do not pay again/)).toBeVisible();
        expect(links().join()).not.toMatch(/pricing|payment/);
      },
      'outage.waiting': canAsk,
      'outage.asking': isAsking,
    },
  },
  {
    name: 'with no session id',
    input: { sessionId: '' },
    start: () => open(''),
    steps: [],
    always: () =>
      expect([wire.bodies('checkout-status'), valueOf('Session')]).toEqual([[], undefined]),
    states: { unconfirmed },
  },
);

test('an outage is retried ever more slowly, up to every 30 s', async () => {
  const probe = attachProbe(paymentStatus);
  await open(`?session_id=${sessionId}`);
  for (const [index, seconds] of [1, 2, 4, 8, 16, 30, 30].entries()) {
    await expect.poll(() => wire.requests('checkout-status')).toHaveLength(index + 1);
    wire.answer('checkout-status', answers.drop());
    await expect.poll(() => probe.actor.getSnapshot().matches({ outage: 'waiting' })).toBe(true);
    probe.received = [];
    probe.elapse(seconds * 1000);
  }
  await expect.poll(() => wire.requests('checkout-status')).toHaveLength(8);
});
