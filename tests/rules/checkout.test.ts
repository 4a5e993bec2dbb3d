import { expect, test } from 'vitest';
import { checkout } from '#machines/checkout.ts';
import { accepted, run, stamp } from './flow.ts';

const blank = { name: '', email: '', phone: '', ministry: '', needs: '' };
const answers = { ...blank, name: 'Ann Lee', email: 'ann@example.org', ministry: 'Grace Chapel' };
const url = 'https://pay.example/session';
const posting = 'to request.processing.sending.posting #busy';
const enquiring =
  'to request.processing.enquiring.queueing #busy; says submitted; starts holdNewTab; starts queueEnquiry';
const effects = [
  'findPayment',
  'queueEnquiry',
  'postEnquiry',
  'send',
  'goToCheckout',
  'holdNewTab',
  'watchForPayment',
  'watchForReturn',
];

const submit = (id = 'first', hasPaid = false, mayHavePaid = hasPaid) =>
  ['submit', { ...stamp(id), hasPaid, mayHavePaid }] as const;

function open(entry = 'dialog', typed: object = answers) {
  const flow = run(checkout, { input: { entry }, effects });
  expect(flow.started).toBe('to dialog.closed, request.editing; starts watchForPayment');
  flow.send('open');
  flow.send('change', { answers: typed });
  return flow;
}

async function sending() {
  const flow = open();
  flow.send(...submit());
  expect(await flow.answer('queueEnquiry')).toBe(`${posting}; starts send`);
  return flow;
}

async function opening() {
  const flow = await sending();
  expect(await flow.answer('send', accepted(url))).toBe(
    'to request.processing.opening #busy; says opened; starts goToCheckout',
  );
  expect(flow.given('goToCheckout')).toBe(url);
  return flow;
}

test.each([
  ['dialog', { ...answers, name: ' ' }, 'name', true],
  ['dialog', { ...answers, email: ' ' }, 'email', true],
  ['dialog', { ...answers, ministry: '' }, 'ministry', false],
  ['page', {}, 'email', true],
  ['page', { email: 'ann@' }, 'email', false],
])(
  'the %s does not send %j, even from a browser that has paid',
  (entry, typed, field, isIncomplete) => {
    const flow = open(entry, typed);
    expect(flow.send(...submit('first', true))).toBe(
      `says invalid${isIncomplete ? '; says incomplete' : ''}`,
    );
    expect(Object.keys(flow.context.errors)).toEqual([field]);
  },
);

test('the dialog holds a tab, tells the owner first, and waits 2 s at most for that', () => {
  const flow = open();
  expect(flow.send(...submit())).toBe(enquiring);
  expect(flow.given('holdNewTab')).toMatchObject({ entry: 'dialog', attempt: { id: 'first' } });
  expect(flow.given('queueEnquiry')).toMatchObject({
    submission_id: 'first',
    customer: { name: 'Ann Lee' },
  });
  expect(flow.after(2000)).toBe(`${posting}; stops queueEnquiry; starts send`);
  expect(flow.given('send')).toEqual({
    customerEmail: 'ann@example.org',
    customerName: 'Ann Lee',
    phone: '',
    ministry: 'Grace Chapel',
    needs: '',
    submission_id: 'first',
  });
});

test('the payment page sends the email alone, and no enquiry', () => {
  const flow = open('page', { email: answers.email });
  expect(flow.send(...submit())).toBe(`${posting}; says submitted; starts holdNewTab; starts send`);
  expect(flow.given('send')).toEqual({
    customerEmail: answers.email,
    submission_id: 'first',
  });
});

test.each([
  ['was delivered', false],
  ['is still on its way', false],
  ['could not be kept, but was delivered', false],
  ['could not be kept or delivered', true],
  ['has since changed', true],
])('after a failure, an enquiry that %s is posted again: %s', async (fate, isPosted) => {
  const flow = open();
  flow.send(...submit());
  if (fate === 'is still on its way') flow.after(2000);
  else if (fate.startsWith('could not be kept')) {
    expect(await flow.fail('queueEnquiry')).toBe(
      'to request.processing.enquiring.posting #busy; starts postEnquiry',
    );
    expect(flow.given('postEnquiry')).toMatchObject({ customer: { name: 'Ann Lee' } });
    await (isPosted ? flow.fail : flow.answer)('postEnquiry');
  } else await flow.answer('queueEnquiry');
  expect(await flow.answer('send', { kind: 'failed' })).toBe(
    'to request.editing; says invalid; says failed; stops holdNewTab',
  );
  expect(flow.context).toMatchObject({ answers, sent: undefined });
  if (fate === 'has since changed') flow.send('change', { answers: { needs: 'Captions' } });
  expect(flow.send(...submit('second')) === enquiring).toBe(isPosted);
  expect(flow.context.sent.submission_id).toBe('first');
});

test('with no reply, checkout is asked for again', async () => {
  expect(await (await sending()).fail('send')).toBe(
    'to request.processing.sending.outcomeUnknown #busy; says outcome unknown',
  );
});

test('checkout in a new tab closes and clears the dialog', async () => {
  const flow = await opening();
  expect(await flow.answer('goToCheckout', 'new tab')).toBe(
    'to dialog.closed, request.editing; stops holdNewTab',
  );
  expect(flow.context.answers).toEqual(blank);
});

test.each(['come back', 'close', 'ten seconds'])(
  'checkout in this tab keeps the answers, for editing after "%s"',
  async (event) => {
    const flow = await opening();
    expect(await flow.answer('goToCheckout', 'this tab')).toBe(
      'to request.leaving #busy; stops holdNewTab; starts watchForReturn',
    );
    expect(event === 'ten seconds' ? flow.after(10_000) : flow.send(event)).toContain(
      'request.editing;',
    );
    expect(flow.context.answers).toEqual(answers);
  },
);

test('closing the dialog calls checkout off', async () => {
  expect((await sending()).send('close')).toBe(
    'to dialog.closed, request.editing; says called off; stops holdNewTab; stops send',
  );
});

test('a reload brings back the answers, and takes nobody to pay', () => {
  const flow = open('dialog', {});
  expect(flow.send('restore', { draft: { answers } })).toBe('nothing');
  expect(flow.context.answers).toEqual(answers);
  const draft = { answers: { ...answers, needs: 'Captions' }, sent: {} };
  expect(flow.send('restore', { draft })).toBe('says called off');
  expect(flow.context).toMatchObject({ ...draft, sent: undefined });
});

test('a browser that has paid needs a second yes, which an edit or closing takes back', () => {
  const flow = open();
  const warn = () =>
    expect(flow.send(...submit('first', true))).toBe('to request.warning.paid; says submitted');
  warn();
  expect(flow.send('change', { answers: { needs: 'Captions' } })).toBe('to request.editing');
  warn();
  expect(flow.send('close')).toBe('to dialog.closed, request.editing');
  warn();
  expect(flow.send('subscribe again', stamp('second'))).toBe(enquiring);
  expect(flow.context.sent).toMatchObject({ needs: 'Captions', submission_id: 'second' });
});

function checking() {
  const flow = open();
  expect(flow.send(...submit('first', false, true))).toBe(
    'to request.processing.checking #busy; says submitted; starts findPayment; starts holdNewTab',
  );
  return flow;
}

test('an earlier checkout is asked about first, and only an unpaid one lets this one go on', async () => {
  const warning = (name: string) => `to request.warning.${name}; says submitted`;
  expect(await checking().answer('findPayment', false)).toBe(
    'to request.processing.enquiring.queueing #busy; starts queueEnquiry',
  );
  expect(await checking().answer('findPayment', true)).toBe(`${warning('paid')}; stops holdNewTab`);
  expect(await checking().fail('findPayment')).toBe(`${warning('unknown')}; stops holdNewTab`);
  expect(checking().after(15_000)).toBe(
    `${warning('unknown')}; stops findPayment; stops holdNewTab`,
  );
});

test("the payment page passes on the dialog's answers when it has them", () => {
  const flow = open('page', answers);
  flow.send(...submit());
  expect(flow.given('send')).toMatchObject({ customerName: 'Ann Lee', ministry: 'Grace Chapel' });
});

test('paying in another tab closes and clears this one', () => {
  const flow = open();
  expect(flow.send('paid in another tab')).toBe('to dialog.closed');
  expect(flow.context.answers).toEqual(blank);
});
