import { fireEvent, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { FreeSampleButton } from '#features/free-sample/free-sample-button.tsx';
import { freeSample } from '#machines/free-sample.ts';
import { answers } from '#mocks/answers.ts';
import { emptyOutbox } from './harness/device.ts';
import { ledger, noteSubmit, noteSuccess, visitRules } from './harness/rules.ts';
import {
  button,
  expectAnswers,
  expectEmailAndPhoneOffered,
  expectFieldError,
  expectToast,
  field,
  fill,
  press,
  promptsBeforeLeaving,
  renderInSite,
  shownToast,
  stamp,
} from './harness/site.tsx';
import {
  blockStorage,
  dialogStates,
  dialogSteps,
  interruptions,
  only,
  refuses,
  requestFacts,
  troubles,
} from './harness/visit-steps.ts';
import { done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';
import {
  OPENER,
  DELIVERED,
  SAVED,
  CONFIRM,
  details,
  videoUrl,
  nothingTyped,
  payload,
  on,
  labelled,
  outboxPayloads,
  expectStep,
  expectFinished,
} from './harness/wizard-page.ts';

const types = (says, step, typed, gesture) => ({
  says,
  when: (flow) => on(step)(flow) && Object.keys(typed).every((name) => !flow.context.answers[name]),
  event: { type: 'change', answers: typed },
  act(visit) {
    gesture();
    Object.assign(visit.typed, typed);
  },
});

const refused = (status, message, fields = {}, label) =>
  refuses('free-sample', status, message, fields, () => {
    expectEmailAndPhoneOffered(new RegExp(message));
    expectToast();
    expect(outboxPayloads()).toEqual([]);
    if (!label) return;
    expectFieldError(label, 'Not this one');
    expect(field(label)).toHaveFocus();
  });

function finish(visit) {
  noteSuccess(visit, 'free-sample');
  visit.typed = { ...nothingTyped };
}

const isAnswered = (flow) =>
  Boolean(flow.context.answers[on('details')(flow) ? 'name' : 'videoUrl']);
const isQuestion = (flow) => on('details')(flow) || on('video')(flow);
const onShow = (check) => (visit, flow) => flow.matches({ dialog: 'open' }) && check(visit);

walk(freeSample, {
  held: ['save'],
  facts: (context) => [
    ...['name', 'videoUrl', 'confirmed'].map((name) => Boolean(context.answers[name])),
    requestFacts(context)[1] && !context.sent,
  ],

  async start() {
    await renderInSite(<FreeSampleButton>{OPENER}</FreeSampleButton>);
    // What this visitor has done, kept apart from the machine so that it can be held against it.
    return { ...ledger(), typed: { ...nothingTyped } };
  },

  steps: [
    ...dialogSteps(OPENER),
    types('gives their details', 'details', details, () => fill(labelled(details))),
    types('pastes a link', 'video', { videoUrl }, () => fill({ 'Link to your video': videoUrl })),
    types('confirms', 'confirm', { confirmed: true }, () => press(field(CONFIRM))),
    {
      says: 'leaves a field',
      variant: true,
      when: (flow) => isQuestion(flow) && !flow.context.answers.videoUrl,
      event: { type: 'leave field', field: 'name' },
      act(visit) {
        visit.errors = document.querySelectorAll('[aria-invalid=true]').length;
        fireEvent.blur(screen.getAllByRole('textbox')[0]);
      },
      check: ({ errors }) =>
        expect(document.querySelectorAll('[aria-invalid=true]')).toHaveLength(errors),
    },
    {
      says: 'Next',
      twice: true,
      place: 'anywhere',
      when: (flow) => isQuestion(flow) && isAnswered(flow),
      event: { type: 'next' },
      act: () => press('Next'),
    },
    {
      says: 'presses Enter too soon',
      when: (flow) => isQuestion(flow) && !isAnswered(flow),
      event: { type: 'next' },
      act: () => fireEvent.keyDown(screen.getAllByRole('textbox').at(-1), { key: 'Enter' }),
      check(visit) {
        const label = visit.typed.name ? 'Link to your video' : 'Name';
        expectFieldError(label, /required/);
        expect(field(label)).toHaveFocus();
      },
    },
    {
      says: 'Previous',
      when: (flow) => flow.matches({ dialog: 'open' }),
      event: { type: 'previous' },
      act: () => press('Previous'),
    },
    {
      says: 'submits unconfirmed',
      when: (flow) => on('confirm')(flow) && !flow.context.answers.confirmed,
      event: { type: 'submit', stamp },
      act: () => press('Submit Request'),
      check() {
        expectToast(
          'Please complete all required fields',
          'Make sure to confirm you want to receive the deliverables.',
        );
        expectFieldError(CONFIRM, /Confirm/);
        expect(field(CONFIRM)).toHaveFocus();
      },
    },
    {
      says: 'submits',
      twice: true,
      place: 'anywhere',
      when: (flow) => on('confirm')(flow) && flow.context.answers.confirmed,
      event: { type: 'submit', stamp },
      act(visit) {
        press('Submit Request');
        noteSubmit(visit);
        visit.posts += 1;
      },
    },
    {
      says: 'the intake stores it',
      event: done('send', { kind: 'accepted' }),
      act(visit) {
        wire.answer('free-sample', answers.stored());
        finish(visit);
      },
      check() {
        expectFinished(
          DELIVERED,
          "We've received your video and will start processing within 7 days.",
        );
        expect(outboxPayloads()).toEqual([]);
      },
    },
    refused(429, 'Too many requests'),
    refused(413, 'Too long'),
    refused(422, 'Check your answers', { email: 'Not this one' }, 'Email'),
    refused(422, 'Check your answers', { videoUrl: 'Not this one' }, 'Link to your video'),
    ...troubles({
      endpoint: 'free-sample',
      sending: 'freeSample.request.sending',
      resends: 0,
      told() {},
    }),
    {
      says: 'the device keeps it',
      event: done('save'),
      act(visit) {
        visit.release('save');
        finish(visit);
        wire.requests('free-sample').at(-1).stored = true;
      },
      check() {
        expectFinished(SAVED, "We've received your request and will contact you within 24 hours.");
        expect(outboxPayloads()).toEqual(wire.bodies('free-sample').slice(-1));
        expect(screen.getByText('Saved on this device, still sending…')).toBeVisible();
      },
      afterwards: emptyOutbox,
    },
    {
      says: 'storage throws',
      event: failed('save'),
      act(visit) {
        blockStorage(visit, 'outbox');
        visit.release('save');
      },
      check() {
        expectEmailAndPhoneOffered(/will not let us save your request/);
        expectToast();
      },
      afterwards: (visit) => visit.unblock(),
    },
    // Saving takes no time, so nothing can come between it and its end.
    ...only(interruptions(), (flow) => !flow.matches({ request: 'saving' })),
  ],

  always() {
    for (const body of wire.bodies('free-sample')) expect(body).toEqual(payload);
  },

  rules: visitRules({
    endpoint: 'free-sample',
    succeeded: () => [DELIVERED, SAVED].includes(shownToast()[0]),
    typed: (visit) => Object.values(visit.typed).filter(Boolean),
    working: (_, flow) => flow.matches({ request: 'saving' }),
  }),

  states: {
    ...dialogStates,
    'request.editing'() {
      if (outboxPayloads().length === 0) expect(promptsBeforeLeaving()).toBe(false);
    },
    'request.editing.details': onShow(({ typed }) => {
      expectStep(1, '33%');
      expectAnswers(labelled(typed));
      expect(button('Previous')).toBeDisabled();
      expect(button('Next').disabled).toBe(!typed.name);
      expect(Boolean(screen.queryByText('Your name is required'))).toBe(!typed.name);
    }),
    'request.editing.video': onShow(({ typed }) => {
      expect(typed.name, 'step 1 was answered').toBeTruthy();
      expectStep(2, '67%');
      expectAnswers({ 'Link to your video': typed.videoUrl });
      const link = field('Link to your video');
      expect(link).toHaveAccessibleDescription(/Drive or Dropbox, set sharing/);
      if (typed.videoUrl && link.ariaInvalid !== 'true') {
        expect(link).toHaveAccessibleDescription(/We will use https:\/\/vimeo.com\/123456 /);
      }
      expect(button('Next').disabled).toBe(!typed.videoUrl);
    }),
    'request.editing.confirm': onShow(({ typed }) => {
      expect(typed.videoUrl, 'step 2 was answered').toBeTruthy();
      expectStep(3, '100%');
      expect(screen.getByRole('dialog').querySelectorAll('li')).toHaveLength(5);
      expect(field(CONFIRM).checked).toBe(typed.confirmed);
      expect(button('Submit Request')).toBeEnabled();
    }),
    'request.sending'({ typed }) {
      expect(typed.confirmed, 'the box was ticked').toBe(true);
      expect(promptsBeforeLeaving()).toBe(true);
    },
    'request.sending.posting': onShow(() =>
      expect(button('Submitting...')).toHaveAttribute('aria-disabled', 'true'),
    ),
    'request.sending.outcomeUnknown': () => expect(shownToast()).toContain('No answer yet'),
    'request.saving'() {
      expect(outboxPayloads()).toEqual([]);
      expect(shownToast()).not.toContain(SAVED);
    },
  },
});
