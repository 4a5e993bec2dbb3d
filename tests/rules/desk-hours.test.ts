import { expect, test } from 'vitest';
import { deskHours } from '#machines/desk-hours.ts';
import { run } from './flow.ts';

const change = { close: '2027-01-06' };
const error = { kind: 'refused' };

test.each([
  ['save', 'saving #form', 'editing.failed #form', 'saved'],
  ['reopen', 'reopening', 'stillClosed', 'reopened'],
])('a %s is sent once, and can be tried again', async (type, busy, failed, done) => {
  const flow = run(deskHours, { effects: ['saveHours'] });
  const sending = `to ${busy} #busy; starts saveHours`;
  if (type === 'save') expect(flow.send('edit')).toBe('to editing.open #form');
  expect([flow.send(type, { change }), flow.given('saveHours')]).toEqual([sending, change]);
  expect([flow.send(type, { change }), flow.send('dismiss')]).toEqual(['nothing', 'nothing']);
  expect([await flow.fail('saveHours', error), flow.context.error]).toEqual([
    `to ${failed}`,
    error,
  ]);
  expect([flow.send(type, { change }), flow.context.error]).toEqual([sending, undefined]);
  expect(await flow.answer('saveHours')).toBe(`to ${done}`);
});

test('the form opens again after a save, and can be left', async () => {
  const flow = run(deskHours, { effects: ['saveHours'] });
  flow.send('edit');
  flow.send('save', { change });
  await flow.answer('saveHours');
  expect([flow.send('edit'), flow.send('dismiss')]).toEqual(['to editing.open #form', 'to idle']);
});
