import { expect, test } from 'vitest';
import { outbox } from '#machines/outbox.ts';
import { run } from './flow.ts';

const lead = (form: string, own = true) => ({
  form,
  savedAt: 0,
  payload: { submission_id: form },
  own,
});
const [message, sample, enquiry, strangers] = [
  lead('contact'),
  lead('free-sample'),
  lead('plan-interest'),
  lead('free-sample', false),
];
const [retrying, stalled] = ['retrying', 'stalled'].map((state) => `to delivery.holding.${state}`);

const visit = (...leads: object[]) =>
  run(outbox, {
    input: { leads },
    effects: ['flush', 'watch', 'promptBeforeLeaving'],
    actions: ['removeDiscarded', 'restoreDiscarded'],
  });

const undelivered = (...leads: object[]) => ['flush', { leads }] as const;

const settled = (ended: object, ...leads: object[]) =>
  ['settled', { lead: ended, ending: { kind: 'accepted' }, leads }] as const;

async function waitingWithNotice(...leads: object[]) {
  const flow = visit(...leads);
  expect(await flow.answer(...undelivered(...leads))).toBe(`${stalled}.waiting`);
  return flow;
}

test('an empty outbox only watches', () => {
  const flow = visit();
  expect(flow.started).toBe('to delivery.empty, notice.hidden, leaving.free; starts watch');
  expect(flow.context.discarded).toEqual([]);
});

test('a saved sample is tried after 1, 2 and 4 s, and then at most 30 s apart', async () => {
  const flow = visit();
  expect(flow.send('sample saved', { leads: [sample] })).toBe(
    `${retrying}.waiting, notice.shown, leaving.prompted; starts promptBeforeLeaving`,
  );
  for (const seconds of [1, 2, 4]) {
    expect(flow.after(seconds * 1000)).toBe(`${retrying}.sending #sending; starts flush`);
    expect(await flow.answer(...undelivered(sample))).toBe(
      `${seconds < 4 ? retrying : stalled}.waiting`,
    );
  }
  expect(flow.after(15_000)).toBe(`${stalled}.sending #sending; starts flush`);
  expect(flow.after(15_000)).toBe(`${stalled}.waiting; stops flush`);
  expect(flow.send('back in touch')).toBe(`${stalled}.sending #sending; starts flush`);

  flow.send('sample saved', { leads: [sample] });
  expect(flow.after(1000)).toBe(`${retrying}.sending #sending; starts flush`);
});

test('each request is announced as it ends, though another still hangs', () => {
  const flow = visit(sample, message);
  expect(flow.send(...settled(sample, message))).toBe(
    'to leaving.free #sending; says ended; stops promptBeforeLeaving',
  );
  expect(flow.news).toEqual([{ type: 'ended', lead: sample, ending: { kind: 'accepted' } }]);
  expect(flow.send(...settled(message))).toBe(
    'to delivery.empty, notice.hidden; says ended; stops flush',
  );
});

test('a request that expires during a try goes with no word', async () => {
  expect(await visit(message).answer(...undelivered())).toBe('to delivery.empty, notice.hidden');
});

test("a form's request gets the notice at once, no prompt, and its next try after 15 s", () => {
  const flow = visit();
  expect(flow.send('handed over', { leads: [message] })).toBe(`${stalled}.waiting, notice.shown`);
  expect(flow.after(15_000)).toBe(`${stalled}.sending #sending; starts flush`);
});

test('the notice makes way while a form sends the request again', async () => {
  expect((await waitingWithNotice(message)).send('request started', { leads: [] })).toBe(
    'to delivery.empty, notice.hidden',
  );
});

test('a plan enquiry goes at once, with no notice or prompt', () => {
  const flow = visit();
  expect(flow.send('enquiry saved', { leads: [enquiry] })).toBe(
    `${retrying}.sending #sending; starts flush`,
  );
  expect(flow.send(...settled(enquiry))).toBe('to delivery.empty; says ended; stops flush');
});

test('a reload makes one quiet try, and a later visit shows the notice from the start', () => {
  expect(visit(strangers, enquiry).started).toContain(`${retrying}.sending, notice.shown`);
  expect(visit(strangers).started).toContain(`${stalled}.sending, notice.shown`);
});

test("another tab's request is taken up, and let go when that tab delivers it", () => {
  const flow = visit();
  expect(flow.send('storage changed', { leads: [strangers] })).toContain(
    `${stalled}.sending, notice.shown`,
  );
  expect(flow.send('storage changed', { leads: [] })).toBe(
    'to delivery.empty, notice.hidden, leaving.free; stops flush; stops promptBeforeLeaving',
  );
});

test('Try now shows that it is trying for at least a second, also during a quiet try', async () => {
  const flow = await waitingWithNotice(sample);
  expect(flow.send('try now')).toBe(`${stalled}.trying #sending; starts flush`);
  expect(await flow.answer(...undelivered(sample))).toBe(`${stalled}.tried`);
  expect(flow.after(1000)).toBe(`${stalled}.waiting`);
  flow.send('back in touch');
  expect(flow.send('try now')).toContain(`${stalled}.trying`);
});

test('Discard takes only what the notice is about, and Undo brings it back', async () => {
  const flow = await waitingWithNotice(enquiry, sample);
  expect(flow.send('discard')).toBe(
    'to notice.discarded, leaving.free; says discarded; does removeDiscarded; stops promptBeforeLeaving',
  );
  expect(flow.context).toMatchObject({ leads: [enquiry], discarded: [sample] });
  expect(flow.send('undo')).toBe(
    'to notice.shown, leaving.prompted; does restoreDiscarded; starts promptBeforeLeaving',
  );
  expect(flow.context.leads).toEqual([enquiry, sample]);
});

test('Discard can be undone for 30 s', async () => {
  const flow = await waitingWithNotice(sample);
  flow.send('discard');
  expect(flow.after(30_000)).toBe('to notice.hidden');
  expect(flow.send('undo')).toBe('nothing');
});

test('a new request ends the offer to undo', async () => {
  const flow = await waitingWithNotice(sample);
  flow.send('discard');
  expect(flow.send('request started', { leads: [] })).toBe('to notice.hidden');
});
