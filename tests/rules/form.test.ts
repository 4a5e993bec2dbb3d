import { expect, test } from 'vitest';
import { form } from '#machines/form.ts';
import { accepted, refused, run, saving, stamp } from './flow.ts';

const blank = { name: '', phone: '', email: '', subject: '', message: '' };
const answers = { ...blank, name: 'Ann Lee', email: 'ann@example.org', message: 'Can you help?' };
const posting = 'to request.sending.posting #busy';
const unknown = 'to request.sending.outcomeUnknown #busy; says outcome unknown';
const failed = 'to request.editing; says invalid; says failed; does releaseFromDevice';
const refusal = `${failed}; stops holdOnDevice`;
const handedOver = `${failed}; does handToOutbox; stops holdOnDevice`;

const open = (name = 'contact') => run(form, { input: { name }, ...saving });

function sending(typed = answers) {
  const flow = open();
  flow.send('change', { answers: typed });
  expect(flow.send('submit', stamp('first'))).toBe(
    `${posting}; says submitted; starts holdOnDevice; starts send`,
  );
  return flow;
}

test('each form starts closed, with its own questions unanswered', () => {
  expect(open().started).toBe('to dialog.closed, request.editing');
  expect(open().context).toMatchObject({ answers: blank, errors: {} });
  expect(open('hiring').context.answers).toMatchObject({ position: '', testimony: '' });
});

test('closing the dialog keeps the answers', () => {
  const flow = open();
  expect(flow.send('open')).toBe('to dialog.open');
  flow.send('change', { answers });
  expect(flow.send('close')).toBe('to dialog.closed');
  expect(flow.context.answers).toEqual(answers);
});

test.each([
  [{ name: '  ', email: 'ann@' }, 'says invalid; says incomplete'],
  [{ email: 'ann@' }, 'says invalid'],
])('%j is not sent, and only a blank is called incomplete', (typed, news) => {
  const flow = open();
  flow.send('change', { answers: { ...answers, ...typed } });
  expect(flow.send('submit', stamp('first'))).toBe(news);
  expect(Object.keys(flow.context.errors)).toEqual(Object.keys(typed));
});

test('an edit takes away only its own error', () => {
  const flow = open();
  flow.send('submit', stamp('first'));
  const { errors } = flow.context;
  flow.send('change', { answers: { phone: '1' } });
  expect(flow.context.errors).toBe(errors);
  flow.send('change', { answers: { name: 'A' } });
  expect(Object.keys(flow.context.errors)).toEqual(['email', 'message']);
});

test('the payload holds the answers as meant, and the whole of one that is used in part', () => {
  expect(sending({ ...answers, email: 'Office <ann@example.org>' }).given('send')).toEqual({
    ...answers,
    subject: undefined,
    source: 'contact_form',
    timestamp: '2027-01-04T10:00:00.000Z',
    submission_id: 'first',
    submission_try: 1,
    as_typed: { email: 'Office <ann@example.org>' },
  });
});

test('while sending, a second tap and typing do nothing', () => {
  const flow = sending();
  expect(flow.send('submit', stamp('second'))).toBe('nothing');
  flow.send('change', { answers: blank });
  expect(flow.context.answers).toEqual(answers);
});

test('success clears and closes the form, and for two seconds a late tap does nothing', async () => {
  const flow = sending();
  flow.send('open');
  expect(await flow.answer('send', accepted())).toBe(
    'to dialog.closed, request.sent; says delivered; does releaseFromDevice; stops holdOnDevice',
  );
  expect(flow.context.answers).toEqual(blank);
  expect(flow.send('submit', stamp('second'))).toBe('nothing');
  expect(flow.after(2000)).toBe('to request.editing');
});

test('a second message can be started at once, and has an id of its own', async () => {
  const flow = sending();
  await flow.answer('send', accepted());
  expect(flow.send('change', { answers })).toBe('to request.editing');
  flow.send('submit', stamp('second'));
  expect(flow.given('send')).toMatchObject({ submission_id: 'second', submission_try: 1 });
});

test('a refusal shows beside its field, and leaves with the next try, which keeps the id', async () => {
  const flow = sending();
  expect(await flow.answer('send', refused({ email: 'No' }))).toBe(refusal);
  expect(flow.context).toMatchObject({
    answers,
    errors: { email: 'No' },
    ending: { kind: 'refused' },
    sent: undefined,
  });
  flow.send('submit', stamp('second'));
  expect([flow.context.errors, flow.context.ending]).toEqual([{}, undefined]);
  expect(flow.given('send')).toMatchObject({ submission_id: 'first', submission_try: 2 });
  expect(await flow.answer('send', { kind: 'failed' })).toBe(refusal);
  expect(flow.context.errors).toEqual({});
});

test('with no reply the same payload goes again after 1 and 2 s, and then the outbox takes it', async () => {
  const flow = sending();
  const payload = flow.given('send');
  expect(await flow.fail('send')).toBe(unknown);
  expect(flow.after(1000)).toBe(`${posting}; starts send`);
  expect(flow.after(15_000)).toBe(`${unknown}; stops send`);
  expect(flow.after(2000)).toBe(`${posting}; starts send`);
  expect(flow.given('send')).toEqual(payload);
  expect(await flow.fail('send')).toBe(handedOver);
  expect(flow.context.ending).toEqual({ kind: 'no reply' });

  flow.send('submit', stamp('second'));
  expect(await flow.fail('send')).toBe(unknown);
});

test('the device is given the very payload that is posted', () => {
  const flow = sending();
  expect(flow.given('holdOnDevice')).toBe(flow.given('send'));
});

test('a form that goes from view in mid-send says how far it has got', async () => {
  const flow = sending();
  expect(flow.send('out of view')).toBe('says still sending');
  await flow.fail('send');
  flow.after(1000);
  expect(flow.send('out of view')).toBe('says outcome unknown');
});

async function resending() {
  const flow = sending();
  await flow.fail('send');
  flow.after(1000);
  return flow;
}

test('after a post with no reply, an error leaves the outcome unknown and a refusal does not', async () => {
  const flow = await resending();
  expect(await flow.answer('send', { kind: 'failed' })).toBe(handedOver);
  expect(flow.context).toMatchObject({ answers, ending: { kind: 'no reply' } });
  expect(await (await resending()).answer('send', refused())).toBe(refusal);
});

test('when the outbox delivers the request, the form ends as it would have', async () => {
  const flow = await resending();
  await flow.answer('send', { kind: 'failed' });
  expect(flow.context.attempt.edited).toBeUndefined();
  expect(flow.send('arrived')).toBe('to request.sent; says delivered');
  expect(flow.context.answers).toEqual(blank);
});

test('answers edited meanwhile stay, and the form stops saying that it cannot tell', async () => {
  const flow = await resending();
  await flow.answer('send', { kind: 'failed' });
  flow.send('change', { answers: { phone: '1' } });
  expect(flow.send('found out')).toBe('nothing');
  expect(flow.context).toMatchObject({
    answers: { ...answers, phone: '1' },
    attempt: { id: 'first', edited: true },
    ending: undefined,
  });
});

test('a reload brings back the answers, and finds out what became of a request in mid-send', () => {
  const flow = open();
  flow.send('submit', stamp('first'));
  expect(flow.send('restore', { draft: { answers } })).toBe('nothing');
  expect([flow.context.answers, flow.context.errors]).toEqual([answers, {}]);
  const sent = { submission_id: 'before the reload' };
  expect(flow.send('restore', { draft: { answers, sent } })).toBe(
    `${unknown}; starts holdOnDevice`,
  );
  flow.after(1000);
  expect(flow.given('send')).toBe(sent);
});

test('the stored draft takes the place of answers that were idle for over two hours', () => {
  const twoHours = 7_200_000;
  expect(open().send('form shown', { idleMs: twoHours })).toBe('nothing');
  expect(open().send('form shown', { idleMs: twoHours + 1 })).toBe('says load draft');
  expect(sending().send('form shown', { idleMs: twoHours + 1 })).toBe('nothing');
});
