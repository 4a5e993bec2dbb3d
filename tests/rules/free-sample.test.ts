import { expect, test } from 'vitest';
import { freeSample } from '#machines/free-sample.ts';
import { accepted, refused, run, saving, stamp } from './flow.ts';

const blank = { name: '', email: '', ministry: '', videoUrl: '', confirmed: false };
const answers = {
  name: 'Ann Lee',
  email: 'ann@example.org',
  ministry: 'Grace Chapel',
  videoUrl: 'https://video.example.org/sermon',
  confirmed: true,
};
const finished = 'to dialog.closed, request.editing.details';
const released = 'does releaseFromDevice; stops holdOnDevice; stops promptBeforeLeaving';

function open(typed = {}) {
  const flow = run(freeSample, {
    ...saving,
    effects: [...saving.effects, 'keepInOutbox', 'promptBeforeLeaving'],
  });
  expect(flow.started).toBe('to dialog.closed, request.editing.details');
  flow.send('open');
  flow.send('change', { answers: typed });
  return flow;
}

function atLastStep(typed = answers) {
  const flow = open(typed);
  expect(flow.send('next')).toBe('to request.editing.video');
  expect(flow.send('next')).toBe('to request.editing.confirm');
  return flow;
}

function sending() {
  const flow = atLastStep();
  expect(flow.send('submit', stamp('first'))).toBe(
    'to request.sending.posting #busy; says submitted; starts holdOnDevice; starts promptBeforeLeaving; starts send',
  );
  return flow;
}

test('each step holds the visitor until its own questions are answered', () => {
  const flow = open();
  expect(flow.context.answers).toEqual(blank);
  expect(flow.send('next')).toBe('says invalid');
  expect(Object.keys(flow.context.errors)).toEqual(['name', 'email', 'ministry']);
  flow.send('change', { answers: { ...answers, videoUrl: '' } });
  flow.send('next');
  expect(flow.send('next')).toBe('says invalid');
  expect(Object.keys(flow.context.errors)).toEqual(['videoUrl']);
});

test('an unticked box stops the request', () => {
  const flow = atLastStep({ ...answers, confirmed: false });
  expect(flow.send('submit', stamp('first'))).toBe('says invalid; says incomplete');
  expect(Object.keys(flow.context.errors)).toEqual(['confirmed']);
});

test('leaving a field checks that field alone, unless it is empty', () => {
  const flow = open({ email: 'ann@', ministry: 'x'.repeat(201) });
  const errorsAfterLeaving = (field: string) => {
    flow.send('leave field', { field });
    return Object.keys(flow.context.errors);
  };
  expect(['name', 'email', 'ministry'].map(errorsAfterLeaving)).toEqual([
    [],
    ['email'],
    ['email', 'ministry'],
  ]);
});

test('Previous goes back a step, and closing goes back to the first with the answers kept', () => {
  const flow = atLastStep();
  expect(flow.send('previous')).toBe('to request.editing.video');
  expect(flow.send('previous')).toBe('to request.editing.details');
  flow.send('next');
  expect(flow.send('close')).toBe(finished);
  expect(flow.context.answers).toEqual(answers);
});

test('closed in mid-send, the wizard says that it is still sending', () => {
  const flow = sending();
  expect(flow.given('holdOnDevice')).toBe(flow.given('send'));
  flow.send('close');
  expect(flow.send('out of view')).toBe('says still sending');
});

test('a delivered request closes and clears the wizard', async () => {
  const flow = sending();
  expect(flow.given('send')).toMatchObject({
    submission_id: 'first',
    video_info: { video_url: answers.videoUrl },
  });
  expect(await flow.answer('send', accepted())).toBe(`${finished}; says delivered; ${released}`);
  expect(flow.context).toMatchObject({ answers: blank, attempt: undefined });
});

test.each(['an error', 'no reply'])(
  'after %s, success is said only once the device holds the request',
  async (ending) => {
    const flow = sending();
    const payload = flow.given('send');
    expect(
      await (ending === 'an error' ? flow.answer('send', { kind: 'failed' }) : flow.fail('send')),
    ).toBe(`to request.saving #busy; ${released}; starts keepInOutbox`);
    expect(flow.given('keepInOutbox')).toBe(payload);
    expect(await flow.answer('keepInOutbox')).toBe(`${finished}; says saved for later`);
  },
);

test('when the device cannot hold it, the wizard keeps its answers and says why', async () => {
  const flow = sending();
  await flow.fail('send');
  expect(await flow.fail('keepInOutbox')).toBe('to request.editing.confirm; says invalid');
  expect(flow.context).toMatchObject({ answers, ending: { kind: 'unsaved' }, sent: undefined });
});

test.each([
  [{ email: 'No', videoUrl: 'No' }, 'details'],
  [{ videoUrl: 'No' }, 'video'],
  [{}, 'confirm'],
])('a refusal of %j opens a closed wizard at the step "%s"', async (fields, step) => {
  const flow = sending();
  flow.send('close');
  expect(await flow.answer('send', refused(fields))).toBe(
    `to dialog.open, request.editing.${step}; says invalid; ${released}`,
  );
});

test('a reload brings back the answers, and sends again a request that was in mid-send', () => {
  const flow = open();
  flow.send('restore', { draft: { answers } });
  expect(flow.context.answers).toEqual(answers);
  const sent = { submission_id: 'before the reload' };
  expect(flow.send('restore', { draft: { answers, sent } })).toMatch(
    /^to request.sending.outcomeUnknown/,
  );
  flow.after(1000);
  expect(flow.given('send')).toBe(sent);
});
