import { expect, test } from 'vitest';
import { deskLead } from '#machines/desk-lead.ts';
import { run } from './flow.ts';

const id = '1a2b3c4d';
const error = { kind: 'offline' };
const [one, two] = ['One', 'Two'].map((text) => ({ noteId: text.toLowerCase(), text }));

const start = (input = {}) =>
  run(deskLead, { input: { id, ...input }, effects: ['mark', 'addNote', 'followUp'] });

function save(flow, draft) {
  flow.send('type', { draft });
  return flow.send('save');
}

test.each(['answer', 'fail'])('the last press follows the %s of an earlier mark', async (end) => {
  const flow = start();
  expect(flow.send('mark', { status: 'lost' })).toBe(
    'to mark.sending #busy #ahead of the page; starts mark',
  );
  for (const status of ['answered', 'won']) expect(flow.send('mark', { status })).toBe('nothing');
  expect([await flow[end]('mark'), flow.given('mark')]).toEqual([
    'starts mark',
    { id, status: 'won' },
  ]);
  expect(await flow.answer('mark')).toBe('to mark.stored #ahead of the page');
  expect(flow.send('read', { status: 'won', noteIds: [] })).toBe('to mark.idle');
});

test('a failed mark is told until a read shows that it was stored', async () => {
  const flow = start();
  flow.send('mark', { status: 'won' });
  expect([await flow.fail('mark', error), flow.context.markError]).toEqual([
    'to mark.failed',
    error,
  ]);
  expect(flow.send('read', { status: 'new' })).toBe('nothing');
  expect([flow.send('read', { status: 'won' }), flow.context.markError]).toEqual([
    'to mark.idle',
    undefined,
  ]);
});

test.each(['dismiss', 'mark'])('the question about spam closes on %s', (type) => {
  const flow = start();
  expect(flow.send('ask about spam')).toBe('to question.open');
  expect(flow.send(type, { status: 'spam' })).toContain('question.closed');
});

test('notes are saved one at a time and in order, and a blank or overlong one stays in the box', async () => {
  const flow = start();
  for (const text of [' ', 'x'.repeat(10_001)])
    expect(save(flow, { ...one, text })).toBe('nothing');
  expect(save(flow, one)).toBe('to note.saving #busy; starts addNote');
  expect(flow.send('save')).toBe('nothing');
  expect([save(flow, { ...two, text: ' ' }), save(flow, two)]).toEqual(['nothing', 'nothing']);
  expect(flow.given('addNote')).toEqual({ id, ...one });
  await flow.answer('addNote');
  expect(flow.given('addNote')).toEqual({ id, ...two });
  expect(await flow.answer('addNote')).toBe('to note.saved');
  expect(flow.context).toMatchObject({ draft: undefined, unsaved: [], saved: [one, two] });
  expect([flow.send('type', { draft: one }), flow.context.draft]).toEqual(['to note.idle', one]);
});

test.each([
  ['retry', {}, 'to note.saving #busy; starts addNote', []],
  ['discard', {}, 'to note.idle', []],
  ['read', { noteIds: ['one'] }, 'to note.saved', [one]],
])(
  'a note from before a reload is sent, and its failure ends on %s',
  async (type, payload, next, saved) => {
    const flow = start({ unsaved: [one] });
    expect([await flow.fail('addNote', error), flow.context.noteError]).toEqual([
      'to note.failed',
      error,
    ]);
    expect(flow.send('read', { noteIds: ['two'] })).toBe('nothing');
    expect(flow.send(type, payload)).toBe(next);
    expect(flow.context).toMatchObject({ noteError: undefined, saved });
  },
);

test('a follow-up date is sent once, and its failure is told until the next try', async () => {
  const flow = start();
  const saving = 'to followUp.saving #busy; starts followUp';
  expect([
    flow.send('follow up', { on: '2027-01-11' }),
    flow.send('follow up', { on: null }),
  ]).toEqual([saving, 'nothing']);
  expect(flow.given('followUp')).toEqual({ id, on: '2027-01-11' });
  expect([await flow.fail('followUp', error), flow.context.followUpError]).toEqual([
    'to followUp.failed',
    error,
  ]);
  expect([flow.send('follow up', { on: null }), flow.context.followUpError]).toEqual([
    saving,
    undefined,
  ]);
  expect([flow.given('followUp'), await flow.answer('followUp')]).toEqual([
    { id, on: null },
    'to followUp.idle',
  ]);
});
