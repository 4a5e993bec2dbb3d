import { expect, test } from 'vitest';
import { deskResend } from '#machines/desk-resend.ts';
import { run } from './flow.ts';

const id = '1a2b3c4d';
const error = { kind: 'offline' };
const retrying = { state: 'pending', attempts: 1 };
const delivered = { state: 'delivered', attempts: 1 };
const sending = 'to sending #busy; starts resend';

const start = (delivery) =>
  run(deskResend, { input: { id, delivery }, effects: ['resend', 'giveUp'] });

test.each([
  [{ delivery: delivered }, 'sent'],
  [{ delivery: delivered, hadArrived: true }, 'alreadyArrived'],
  [{ delivery: { ...retrying, attempts: 2 } }, 'undelivered'],
])('a resend is sent once, and %j is told until the delivery moves on', async (answer, ending) => {
  const flow = start(retrying);
  expect([flow.send('resend'), flow.send('resend')]).toEqual([sending, 'nothing']);
  expect(flow.given('resend')).toEqual({ id, seen: retrying });
  expect(await flow.answer('resend', answer)).toBe(`to ready.${ending}`);
  expect(flow.send('read', answer)).toBe('nothing');
  expect(flow.send('read', { delivery: { ...answer.delivery, attempts: 3 } })).toBe(
    'to ready.idle',
  );
});

test('what has been delivered takes a question', () => {
  const flow = start(retrying);
  flow.send('read', { delivery: delivered });
  expect([flow.send('resend'), flow.send('dismiss')]).toEqual(['to asking', 'to ready.idle']);
  expect([flow.send('resend'), flow.send('confirm')]).toEqual(['to asking', sending]);
});

test('giving up can fail and be tried again', async () => {
  const flow = start(retrying);
  expect([flow.send('give up'), flow.given('giveUp')]).toEqual([
    'to givingUp #busy; starts giveUp',
    { id },
  ]);
  expect([await flow.fail('giveUp', error), flow.context.error]).toEqual([
    'to ready.failed',
    error,
  ]);
  flow.send('give up');
  const delivery = { state: 'skipped' };
  expect(await flow.answer('giveUp', { delivery })).toBe('to ready.idle');
  expect(flow.context).toMatchObject({ delivery, error: undefined });
});
