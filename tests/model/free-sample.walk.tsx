import { fireEvent, screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { FreeSampleButton } from '#features/free-sample/free-sample-button.tsx';
import { FreeSampleProvider } from '#features/free-sample/free-sample-provider.tsx';
import { freeSample } from '#machines/free-sample.ts';
import { answers } from '#mocks/answers.ts';
import {
  anyId,
  anyTimestamp,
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
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const CONFIRM = 'I confirm I want to receive all these deliverables for free';
const details = { name: ' Test Pastor ', email: 'Pastor@Example.ORG', ministry: 'Faith & Hope' };
const videoUrl = 'video.example.org/sermon?id=7';
const nothingTyped = { name: '', email: '', ministry: '', videoUrl: '', confirmed: false };

const payload = {
  timestamp: anyTimestamp,
  submission_type: 'free_video_edit_request',
  submission_id: anyId,
  client_info: { name: 'Test Pastor', email: 'Pastor@example.org', ministry_name: 'Faith & Hope' },
  video_info: {
    source_type: 'url',
    video_url: 'https://video.example.org/sermon?id=7',
    upload_method: 'direct_link',
  },
  deliverables_requested: [
    '3x_short_video_clips',
    'transcribed_message_text',
    '2x_quote_pictures',
    '1x_podcast_episode',
    '1x_landscape_video_with_subtitles',
  ],
  project_details: {
    status: 'pending',
    estimated_delivery_days: 7,
    priority: 'standard',
    cost: 'free',
  },
};

const on = (step) => (snapshot) => snapshot.matches({ answering: step });
const labelled = ({ name, email, ministry }) => ({
  Name: name,
  Email: email,
  'Church or ministry': ministry,
});
const outboxPayloads = () => Object.values(localStorage).map((entry) => JSON.parse(entry).payload);

function expectStep(number, percent) {
  expect(screen.getByText(new RegExp(`^Step ${number} of 3`))).toBeVisible();
  expect(screen.getByText(percent)).toBeVisible();
}

function expectFinished(...toast) {
  expectToast(...toast);
  expect(Object.keys(sessionStorage).filter((key) => key.includes('draft'))).toEqual([]);
}

const types = (says, step, typed, gesture) => ({
  says,
  when: (snapshot) =>
    on(step)(snapshot) && Object.keys(typed).every((name) => !snapshot.context.answers[name]),
  event: { type: 'change', answers: typed },
  act(visit) {
    gesture();
    Object.assign(visit.typed, typed);
  },
});

const fails = (says, response) => ({
  says,
  variant: true,
  event: failed('send'),
  act: () => wire.answer('free-sample', response()),
});

const refuses = (says, status, message, fields, check) => ({
  says,
  // The visitor's way on from each refusal is a path already; one edge to it is enough.
  variant: true,
  event: done('send', { kind: 'refused', message, fields: fields ?? {} }),
  act: () => wire.answer('free-sample', answers.refusal(status, message, fields)),
  check() {
    expectEmailAndPhoneOffered(new RegExp(message));
    expect(outboxPayloads()).toEqual([]);
    check?.();
  },
});

const fieldRefused = (label) => () => {
  expectFieldError(label, 'Not this one');
  expect(field(label)).toHaveFocus();
};

walk(freeSample, {
  held: ['save'],
  facts: ({ answers: given }) => [given.name, given.videoUrl, given.confirmed].map(Boolean),

  async start() {
    await renderInSite(
      <FreeSampleProvider>
        <FreeSampleButton>Get a Free Sample Edit</FreeSampleButton>
      </FreeSampleProvider>,
    );
    // What this visitor has done, kept apart from the machine so that it can be held against it.
    return { typed: { ...nothingTyped }, submits: 0 };
  },

  steps: [
    {
      says: 'opens',
      event: { type: 'open' },
      act: () => press(screen.getByText('Get a Free Sample Edit')),
    },
    {
      says: 'closes',
      event: { type: 'close' },
      act: () => press('Close'),
      check: () => expect(screen.queryByRole('dialog')).toBeNull(),
    },
    types('gives their details', 'details', details, () => fill(labelled(details))),
    types('pastes a link', 'video', { videoUrl }, () => fill({ 'Link to your video': videoUrl })),
    types('confirms', 'confirm', { confirmed: true }, () => press(field(CONFIRM))),
    {
      says: 'leaves a field',
      when: (snapshot) => on('details')(snapshot) || on('video')(snapshot),
      event: { type: 'leave field', field: 'name' },
      act: () => fireEvent.blur(screen.getAllByRole('textbox')[0]),
      check: () => expect(document.querySelector('[aria-invalid=true]')).toBeNull(),
    },
    {
      says: 'Next',
      when: (snapshot) =>
        Boolean(snapshot.context.answers[on('details')(snapshot) ? 'name' : 'videoUrl']),
      event: { type: 'next' },
      act: () => press('Next'),
    },
    {
      says: 'presses Enter too soon',
      when: (snapshot) => !snapshot.context.answers[on('details')(snapshot) ? 'name' : 'videoUrl'],
      event: { type: 'next' },
      act: () => fireEvent.keyDown(screen.getAllByRole('textbox').at(-1), { key: 'Enter' }),
      check(visit) {
        const label = visit.typed.name ? 'Link to your video' : 'Name';
        expectFieldError(label, /required/);
        expect(field(label)).toHaveFocus();
      },
    },
    { says: 'Previous', event: { type: 'previous' }, act: () => press('Previous') },
    {
      says: 'submits unconfirmed',
      when: ({ context }) => !context.answers.confirmed,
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
      says: 'submits with a double click',
      when: ({ context }) => context.answers.confirmed,
      event: { type: 'submit', stamp },
      act(visit) {
        const submit = button('Submit Request');
        press(submit);
        press(submit);
        visit.submits += 1;
      },
    },
    {
      says: 'the intake stores it',
      event: done('send', { kind: 'accepted' }),
      act(visit) {
        wire.answer('free-sample', answers.stored());
        visit.typed = { ...nothingTyped };
      },
      check() {
        expectFinished(
          'Free Video Edit Request Submitted! 🎉',
          "We've received your video and will start processing within 7 days.",
        );
        expect(outboxPayloads()).toEqual([]);
      },
    },
    refuses('the intake refuses with 429', 429, 'Too many requests'),
    refuses('the intake refuses with 413', 413, 'Too long'),
    refuses(
      'the intake refuses the email',
      422,
      'Check your answers',
      { email: 'Not this one' },
      fieldRefused('Email'),
    ),
    refuses(
      'the intake refuses the link',
      422,
      'Check your answers',
      { videoUrl: 'Not this one' },
      fieldRefused('Link to your video'),
    ),
    { ...fails('the connection drops', answers.drop), variant: false },
    fails('the intake answers 500', answers.serverError),
    fails('the host answers with its own page', answers.sitePage),
    {
      says: '15 s pass with no answer',
      event: after('patience', 'freeSample.sending'),
      act: (visit) => visit.elapse(15_000),
    },
    {
      says: 'the device keeps it',
      event: done('save'),
      act(visit) {
        visit.release('save');
        visit.typed = { ...nothingTyped };
      },
      check() {
        expectFinished(
          'Request Submitted! 🎉',
          "We've received your request and will contact you within 24 hours.",
        );
        expect(outboxPayloads()).toEqual(wire.bodies('free-sample').slice(-1));
      },
    },
    {
      says: 'storage throws',
      event: failed('save'),
      act(visit) {
        vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
          throw new DOMException('Blocked', 'SecurityError');
        });
        visit.release('save');
      },
      check() {
        expectEmailAndPhoneOffered(/will not let us save your request/);
        expectToast();
      },
    },
  ],

  always(visit) {
    expect(wire.bodies('free-sample')).toEqual(Array(visit.submits).fill(payload));
  },

  states: {
    closed() {
      expect(screen.queryByRole('dialog')).toBeNull();
      expect(promptsBeforeLeaving()).toBe(false);
    },
    'answering.details'({ typed }) {
      expectStep(1, '33%');
      expectAnswers(labelled(typed));
      expect(button('Previous')).toBeDisabled();
      expect(button('Next').disabled).toBe(!typed.name);
      expect(Boolean(screen.queryByText('Your name is required'))).toBe(!typed.name);
    },
    'answering.video'({ typed }) {
      expect(typed.name, 'step 1 was answered').toBeTruthy();
      expectStep(2, '67%');
      expectAnswers({ 'Link to your video': typed.videoUrl });
      expect(screen.getByText(/Drive or Dropbox, set sharing/)).toBeVisible();
      expect(button('Next').disabled).toBe(!typed.videoUrl);
    },
    'answering.confirm'({ typed }) {
      expect(typed.videoUrl, 'step 2 was answered').toBeTruthy();
      expectStep(3, '100%');
      expect(screen.getByRole('dialog').querySelectorAll('li')).toHaveLength(5);
      expect(field(CONFIRM).checked).toBe(typed.confirmed);
      expect(button('Submit Request')).toBeEnabled();
    },
    sending({ typed }) {
      expect(typed.confirmed, 'the box was ticked').toBe(true);
      expect(promptsBeforeLeaving()).toBe(true);
    },
    'sending.shown': () => expect(button('Submitting...')).toHaveAttribute('aria-disabled', 'true'),
    'sending.hidden': () => expect(screen.queryByRole('dialog')).toBeNull(),
    saving() {
      expect(outboxPayloads()).toEqual([]);
      expect(shownToast()).not.toContain('Request Submitted! 🎉');
    },
  },
});
