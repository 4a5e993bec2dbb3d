import { expect, test } from 'vitest';
import { paymentStatus } from '#machines/payment-status.ts';
import { run } from './flow.ts';

const open = (sessionId = 'cs_1') =>
  run(paymentStatus, {
    input: { sessionId },
    effects: ['askStatus', 'watchForReturn'],
    actions: ['recordPayment'],
  });

const asking = (state: string) =>
  `to ${state}.asking #asking; stops watchForReturn; starts askStatus`;

test('with no session, nothing is asked and nothing is confirmed', () => {
  expect(open('').started).toBe('to unconfirmed');
});

test.each([
  ['active', 'to active; does recordPayment'],
  ['processing', 'to processing.waiting; does recordPayment; starts watchForReturn'],
  ['unconfirmed', 'to unconfirmed'],
])('the page shows what the server says: %s', async (status, result) => {
  const flow = open();
  expect(flow.started).toBe('to checking #asking; starts askStatus');
  expect(flow.given('askStatus')).toBe('cs_1');
  expect(await flow.answer('askStatus', status)).toBe(result);
});

test('in an outage it asks again after 1 s, doubling up to 30 s, until it is answered', async () => {
  const flow = open();
  expect(flow.after(15_000)).toBe('to outage.waiting; stops askStatus; starts watchForReturn');
  for (const seconds of [1, 2, 4, 8, 16, 30, 30]) {
    expect(flow.after(seconds * 1000)).toBe(asking('outage'));
    expect(await flow.fail('askStatus')).toBe('to outage.waiting; starts watchForReturn');
  }
  expect(flow.send('check again')).toBe(asking('outage'));
  expect(await flow.answer('askStatus', 'active')).toBe('to active; does recordPayment');
});

test('a pending payment is asked about after 5 s, doubling up to 5 minutes, and an outage leaves it pending', async () => {
  const flow = open();
  await flow.answer('askStatus', 'processing');
  for (const seconds of [5, 10, 20, 40, 80, 160, 300]) {
    expect(flow.after(seconds * 1000)).toBe(asking('processing'));
    expect(await flow.fail('askStatus')).toBe('to processing.waiting; starts watchForReturn');
  }
});
