import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { countedSteps, stepsOf, type CountedFlow } from '#domain/counting.ts';
import { stepsReached } from '#machines/parts/counted-steps.ts';
import { booking } from '#machines/booking.ts';
import { checkout } from '#machines/checkout.ts';
import { form } from '#machines/form.ts';
import { freeSample } from '#machines/free-sample.ts';
import { statesIn } from '#tools/visualizer/model/graph.ts';
import { copyOf } from '#tools/visualizer/model/rehearse.ts';
import { stamp } from './flow.ts';

const visitor = { name: 'Ann Lee', email: 'ann@example.org', ministry: 'Grace' };

const charts = {
  'free-sample': [freeSample],
  'book-call': [booking],
  plan: [checkout, { entry: 'dialog' }],
  payment: [checkout, { entry: 'page' }],
  contact: [form, { name: 'contact' }],
  hiring: [form, { name: 'hiring' }],
  sermon: [form, { name: 'sermon' }],
};

test.each(Object.keys(countedSteps) as CountedFlow[])(
  'every counted step of %s is tagged on its chart',
  (flow) => {
    const tags = statesIn(charts[flow][0].root).flatMap((state) => state.tags);
    expect(stepsOf(flow).filter((step) => !tags.includes(`count:${step}`))).toEqual([]);
  },
);

/** Gives a function that sends events, and answers with the steps that they reach for the first time. */
function visiting(flow: CountedFlow) {
  const [machine, input] = charts[flow];
  const reached = new Set();
  const actor = createActor(copyOf(machine), {
    input,
    clock: new SimulatedClock(),
    inspect: (inspection) => stepsReached(flow, inspection).forEach((step) => reached.add(step)),
  }).start();
  const { answers } = actor.getSnapshot().context;
  return (...events) => {
    const before = reached.size;
    for (const event of events) actor.send({ draft: { answers }, ...stamp('one'), ...event });
    return [...reached].slice(before);
  };
}

const [restore, open, close, next, submit] = ['restore', 'open', 'close', 'next', 'submit'].map(
  (type) => ({ type }),
);
const change = (answers) => ({ type: 'change', answers });
const done = (id, output?) => ({ type: `xstate.done.actor.${id}`, output });
const [accepted, failed] = ['accepted', 'failed'].map((kind) => done('send', { kind }));

test('the wizard counts each step when it is reached, and no sooner', () => {
  const after = visiting('free-sample');
  expect(after(restore)).toEqual([]);
  expect(after(open)).toEqual(['opened']);
  expect(after(change({ name: 'A' }))).toEqual(['started']);
  expect(after(next)).toEqual(['mistake']);
  expect(after(change(visitor), next)).toEqual(['video']);
  expect(after(change({ videoUrl: 'youtu.be/x' }), next)).toEqual(['confirm']);
  expect(after(change({ confirmed: true }), submit)).toEqual(['sent']);
  expect(after(failed)).toEqual(['kept for later']);
  expect(after({ type: 'xstate.error.actor.save' })).toEqual(['failed']);
  expect(after(submit, accepted)).toEqual(['finished']);
});

test("a server's failure is not the visitor's mistake", () => {
  const after = visiting('contact');
  expect(after(restore)).toEqual(['opened']);
  expect(after(change({ ...visitor, message: 'Hello' }), submit)).toEqual(['started', 'sent']);
  expect(after(failed)).toEqual(['failed']);
  expect(after(submit, accepted)).toEqual(['finished']);
});

test('a booking counts its time, and the loss of it', () => {
  const after = visiting('book-call');
  const checked = done('check', { errors: {}, call: { startsAt: '2027-01-11T08:00:00Z' } });
  expect(after(restore, change(visitor))).toEqual(['opened']);
  expect(after(change({ selectedTimeFinnish: '10:00' }))).toEqual(['time chosen']);
  expect(after(submit, checked)).toEqual(['sent']);
  expect(after(done('send', { kind: 'taken' }))).toEqual(['time taken']);
  expect(after(change({ name: 'Ann' }))).toEqual([]);
  expect(after(submit, checked, accepted)).toEqual(['finished']);
});

test('checkout finishes when the pay page opens', () => {
  const after = visiting('plan');
  expect(after(restore, open, change(visitor), submit)).toEqual(['opened', 'started', 'sent']);
  expect(after(close)).toEqual(['called off']);
  expect(after(open, submit, done('queue'), accepted)).toEqual(['finished']);
});

test('only a microstep reaches a step', () => {
  expect(stepsReached('contact', { type: '@xstate.event' })).toEqual([]);
});

test('the payment page is opened with no dialog', () => {
  expect(visiting('payment')(restore)).toEqual(['opened']);
  expect(visiting('plan')(restore)).toEqual([]);
});
