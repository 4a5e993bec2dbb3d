import { afterEach, expect, test, vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { countedSteps, stepsOf, type CountedFlow } from '#domain/counting.ts';
import { sendCount } from '#effects/send-count.ts';
import { stepsReached } from '#features/counting/steps.ts';
import { booking } from '#machines/booking.ts';
import { checkout } from '#machines/checkout.ts';
import { form } from '#machines/form.ts';
import { freeSample } from '#machines/free-sample.ts';
import { stamp, visitor } from '#mocks/samples.ts';
import { statesIn } from '../../tools/inspector/model/graph.ts';
import { copyOf } from '../../tools/inspector/model/rehearse.ts';

const charts = {
  'free-sample': [freeSample],
  'book-call': [booking],
  plan: [checkout, { entry: 'dialog' }],
  payment: [checkout, { entry: 'page' }],
  contact: [form, { name: 'contact' }],
  hiring: [form, { name: 'hiring' }],
};

test.each(Object.keys(countedSteps) as CountedFlow[])(
  'every counted step of %s is on its chart',
  (flow) => {
    const states = statesIn(charts[flow][0].root).map(({ path }) => path.join('.'));
    expect(stepsOf(flow).filter(([, state]) => !states.includes(state))).toEqual([]);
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
    for (const event of events) actor.send({ draft: { answers }, stamp, ...event });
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
  expect(after(submit, checked, accepted)).toEqual(['finished']);
});

test('checkout finishes when the pay page opens', () => {
  const after = visiting('plan');
  expect(after(restore, open, change(visitor), submit)).toEqual(['opened', 'started', 'sent']);
  expect(after(close)).toEqual(['called off']);
  expect(after(open, submit, done('note'), accepted)).toEqual(['finished']);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

function browser(navigator = {}) {
  const fetch = vi.fn().mockRejectedValue(new TypeError('Failed to fetch'));
  const location = { origin: 'http://127.0.0.1' };
  const globals = { fetch, location, window: {}, navigator: { onLine: true, ...navigator } };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return fetch;
}

test('a count is two names, sent once, with no cookie or referrer, and its failure is silent', async () => {
  const fetch = browser();
  await sendCount('contact', 'opened', ['contact']);
  await sendCount('contact', 'opened', ['contact']);
  expect(fetch.mock.calls).toMatchObject([
    [
      'http://127.0.0.1/functions/v1/intake/count',
      {
        body: '{"flow":"contact","step":"opened"}',
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
      },
    ],
  ]);
});

test.each([
  ['under Global Privacy Control', { globalPrivacyControl: true }, ''],
  ['offline', { onLine: false }, ''],
  ['with a plain webhook', {}, 'http://127.0.0.1/hook'],
])('nothing is sent %s', async (step, navigator, webhook) => {
  const fetch = browser(navigator);
  vi.stubEnv('VITE_WEBHOOK_HIRING_URL', webhook);
  await sendCount('hiring', step, ['hiring']);
  expect(fetch).not.toHaveBeenCalled();
});
