import { expect, test } from 'vitest';
import { deskReading } from '#machines/desk-reading.ts';
import { run } from './flow.ts';

const refreshing = 'to refreshing #reading; starts read';

async function shown() {
  const flow = run(deskReading, { input: { path: 'inbox' }, effects: ['read', 'watchForChanges'] });
  expect(flow.started).toBe('to loading #waiting #reading; starts read; starts watchForChanges');
  expect(flow.given('read')).toBe('inbox');
  expect([await flow.answer('read', 'leads'), flow.context.answer]).toEqual(['to shown', 'leads']);
  return flow;
}

test('what is shown is read again each minute, and afresh after a change', async () => {
  const flow = await shown();
  expect(flow.after(60_000)).toBe(refreshing);
  expect(flow.send('refresh')).toBe('stops read; starts read');
});

test('a search waits for a pause, and never shows the answer to another question when it fails', async () => {
  const flow = await shown();
  expect(flow.send('ask', { path: 'inbox' })).toBe('nothing');
  expect(flow.send('ask', { path: 'inbox?q=ann' })).toBe('to pausing #waiting');
  expect([flow.after(150), flow.given('read')]).toEqual([
    'to loading #waiting #reading; starts read',
    'inbox?q=ann',
  ]);
  expect([await flow.fail('read', { kind: 'offline' }), flow.context.answer]).toEqual([
    'to offline',
    undefined,
  ]);
  expect(flow.send('refresh')).toBe(refreshing);
});

test.each(['stopped', 'offline'])(
  'while %s, what was read stays, and it is tried every 5 s',
  async (kind) => {
    const flow = await shown();
    expect(flow.send('refresh')).toBe(refreshing);
    expect(await flow.fail('read', { kind })).toBe('to offline');
    expect(flow.context).toMatchObject({ answer: 'leads', error: { kind } });
    expect(flow.after(5000)).toBe(refreshing);
    await flow.answer('read', 'more leads');
    expect(flow.context).toMatchObject({ answer: 'more leads', error: undefined });
  },
);

test('a refusal takes the answer away, and is tried again only when asked', async () => {
  const flow = await shown();
  flow.send('refresh');
  expect(await flow.fail('read', { kind: 'token' })).toBe('to refused');
  expect(flow.context).toMatchObject({ answer: undefined, error: { kind: 'token' } });
  expect([flow.after(600_000), flow.send('refresh')]).toEqual(['nothing', refreshing]);
});

test('a first read starts again after a change, which its answer may not hold', () => {
  const flow = run(deskReading, { input: { path: 'lead' }, effects: ['read', 'watchForChanges'] });
  expect(flow.send('refresh')).toBe('stops read; starts read');
});
