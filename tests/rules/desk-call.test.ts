import { expect, test } from 'vitest';
import { deskCall } from '#machines/desk-call.ts';
import { run } from './flow.ts';

const call = { id: 'one', name: 'Ann' };
const to = '2027-01-12 14:00';
const changed = { email: 'queued' };
const error = { kind: 'offline' };
const moving = 'to moving #move #busy; starts moveCall';

const start = () => run(deskCall, { effects: ['checkMove', 'moveCall', 'cancelCall'] });

function checking() {
  const flow = start();
  expect(flow.send('move', { call })).toBe('to form.choosing #move');
  expect(flow.send('choose', { to })).toBe('to form.checking #move #busy; starts checkMove');
  expect(flow.given('checkMove')).toEqual({ id: 'one', to });
  return flow;
}

test('a move to an open time goes at once, and nothing interrupts it', async () => {
  const flow = checking();
  expect([await flow.answer('checkMove', null), flow.given('moveCall')]).toEqual([
    moving,
    { id: 'one', to },
  ]);
  for (const type of ['cancel', 'dismiss', 'read'])
    expect(flow.send(type, { call, ids: [] })).toBe('nothing');
  expect([await flow.answer('moveCall', changed), flow.context.changed]).toEqual([
    'to done',
    changed,
  ]);
  expect(flow.send('cancel', { call })).toBe('to form.confirming #cancel');
});

test('a move into time off is confirmed first, and is checked anew after a failure', async () => {
  const flow = checking();
  expect(await flow.answer('checkMove', 'time off')).toBe('to form.warning #move');
  expect([flow.context.conflict, flow.send('confirm')]).toEqual(['time off', moving]);
  expect([await flow.fail('moveCall', error), flow.context.error]).toEqual([
    'to form.moveFailed #move',
    error,
  ]);
  expect(flow.send('choose', { to })).toContain('starts checkMove');
  expect(flow.context.error).toBeUndefined();
});

test('an edit drops the check of the earlier time', () => {
  expect(checking().send('edit')).toBe('to form.choosing #move; stops checkMove');
});

test('a call that has gone is told of, by a refusal or by a read', async () => {
  expect(await checking().fail('checkMove', { kind: 'gone' })).toBe('to gone');
  const flow = checking();
  expect(flow.send('read', { ids: ['one'] })).toBe('nothing');
  expect(flow.send('read', { ids: ['two'] })).toBe('to gone; stops checkMove');
  expect(flow.send('move', { call })).toBe('to form.choosing #move');
});

test('a cancellation is asked about, and can be tried again', async () => {
  const flow = start();
  const cancelling = 'to cancelling #cancel #busy; starts cancelCall';
  expect(flow.send('cancel', { call })).toBe('to form.confirming #cancel');
  expect([flow.send('confirm'), flow.given('cancelCall')]).toEqual([cancelling, { id: 'one' }]);
  expect(await flow.fail('cancelCall', error)).toBe('to form.cancelFailed #cancel');
  expect([flow.send('confirm'), await flow.answer('cancelCall', changed)]).toEqual([
    cancelling,
    'to done',
  ]);
});

test('a warning or a failed check goes with an edit, and the form with a dismissal', async () => {
  const [warned, failed] = [checking(), checking()];
  await warned.answer('checkMove', 'hours');
  expect(await failed.fail('checkMove', error)).toBe('to form.moveFailed #move');
  for (const flow of [warned, failed])
    expect([flow.send('edit'), flow.send('dismiss')]).toEqual([
      'to form.choosing #move',
      'to idle',
    ]);
});
