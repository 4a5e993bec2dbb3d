import { expect, test } from 'vitest';
import { review } from '#machines/review.ts';
import { accepted, refused, run, saving, stamp } from './flow.ts';

const page = { ministry: 'Grace', showcase: 'grace-1', edition_id: 'one' };
const posting =
  'to request.sending.posting #busy; says submitted; starts holdOnDevice; starts send';

const open = () =>
  run(review, { effects: saving.effects, actions: [...saving.actions, 'rememberVerdict'] });

test('an approval is one press, leaves out a half-written change, and is remembered once it has arrived', async () => {
  const flow = open();
  expect(flow.started).toBe('to verdict.none, dialog.closed, request.editing');
  expect(flow.context.answers).toEqual({
    name: '',
    email: '',
    showcase: '',
    pieces: [],
    message: '',
  });
  flow.send('change', { answers: { message: 'Perhaps', pieces: ['Short 1'] } });
  expect(flow.send('approve', { ...stamp('first'), page })).toBe(posting);
  expect(flow.send('approve', { ...stamp('second'), page })).toBe('nothing');
  expect(flow.given('send')).toMatchObject({
    event: 'work_approved',
    ...page,
    pieces: [],
    message: '',
  });
  expect(await flow.answer('send', accepted())).toBe(
    'to request.editing; says delivered; does releaseFromDevice; does rememberVerdict; stops holdOnDevice',
  );
  expect(flow.context).toMatchObject({ answers: { message: '', pieces: [] }, attempt: undefined });
});

test('approved work is not approved again, until a change is asked for or the page changes', () => {
  const flow = open();
  const canApprove = () => flow.can({ type: 'approve', ...stamp('first'), page });
  expect([flow.send('remembered', { verdict: 'work_approved' }), canApprove()]).toEqual([
    'to verdict.approved',
    false,
  ]);
  expect([flow.send('remembered', { verdict: 'change_requested' }), canApprove()]).toEqual([
    'to verdict.changeAsked',
    true,
  ]);
  expect([flow.send('remembered'), canApprove()]).toEqual(['to verdict.none', true]);
});

test('a change needs words, and its dialog closes only when it has arrived', async () => {
  const flow = open();
  flow.send('open');
  expect(flow.send('ask for change', { ...stamp('first'), page })).toBe('says invalid');
  expect(Object.keys(flow.context.errors)).toEqual(['message']);
  flow.send('change', { answers: { message: ' Shorter ', pieces: ['Short 1'] } });
  expect(flow.send('ask for change', { ...stamp('first'), page })).toBe(posting);
  expect(flow.given('send')).toMatchObject({
    event: 'change_requested',
    pieces: ['Short 1'],
    message: 'Shorter',
  });
  expect(await flow.answer('send', refused())).toBe(
    'to request.editing; says invalid; says failed; does releaseFromDevice; stops holdOnDevice',
  );
  flow.send('ask for change', { ...stamp('second'), page });
  expect(await flow.answer('send', accepted())).toContain('to dialog.closed');
});

test.each([
  [page, 'first'],
  [{ ...page, showcase: 'hope-2' }, 'second'],
])('after a failure, an answer on %j has the id %s', async (next, id) => {
  const flow = open();
  flow.send('approve', { ...stamp('first'), page });
  await flow.answer('send', { kind: 'failed' });
  flow.send('approve', { ...stamp('second'), page: next });
  expect(flow.given('send').submission_id).toBe(id);
});

test('a reload brings back a change, and one in mid-send is sent again and then left to the outbox', async () => {
  const flow = open();
  const answers = { ...flow.context.answers, showcase: 'grace-1', message: 'Shorter' };
  expect(flow.send('restore', { draft: { answers } })).toBe('nothing');
  expect(flow.context.answers).toEqual(answers);

  const sent = { submission_id: 'before the reload' };
  expect(flow.send('restore', { draft: { answers, sent } })).toBe(
    'to request.sending.outcomeUnknown #busy; says outcome unknown; starts holdOnDevice',
  );
  flow.after(1000);
  expect(flow.given('send')).toBe(sent);
  expect(await flow.answer('send', { kind: 'failed' })).toBe(
    'to request.editing; says invalid; says failed; does releaseFromDevice; does handToOutbox; stops holdOnDevice',
  );
  expect(flow.context).toMatchObject({ answers, sent: undefined, ending: { kind: 'no reply' } });

  flow.send('found out');
  expect(flow.context.ending).toBeUndefined();
});
