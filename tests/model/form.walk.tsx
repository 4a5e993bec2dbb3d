import { screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { ContactButton } from '#features/contact/contact-button.tsx';
import { ContactForm } from '#features/contact/contact-form.tsx';
import { ApplicationForm, ApplyButton } from '#features/hiring/application.tsx';
import { SermonForm } from '#features/sermon/sermon-form.tsx';
import { form } from '#machines/form.ts';
import { answers } from '#mocks/answers.ts';
import { cannotTell, outboxAsks, outboxFacts, plainWebhookAccepts } from './harness/device.ts';
import { ledger, noteSubmit, noteSuccess, visitRules } from './harness/rules.ts';
import {
  anyId,
  anyTimestamp,
  anyTry,
  button,
  expectAnswers,
  expectFieldError,
  expectToast,
  field,
  fill,
  press,
  renderInSite,
  shownToast,
  stamp,
} from './harness/site.tsx';
import {
  dialogStates,
  dialogSteps,
  expectReadOnly,
  interruptions,
  isFirstPost,
  refuses,
  requestFacts,
  toldBy,
  troubles,
} from './harness/visit-steps.ts';
import { after, done, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const contact = {
  form: 'contact',
  waiting: 'your message',
  arrived: 'The message has reached us',
  fields: {
    name: ['Name', ' Test Pastor '],
    email: ['Email', 'pastor@example.org'],
    message: ['Message', 'One\n\nTwo'],
  },
  buttons: ['Send Message', 'Sending...'],
  payload: {
    name: 'Test Pastor',
    phone: '',
    email: 'pastor@example.org',
    message: 'One\n\nTwo',
    source: 'contact_form',
    timestamp: anyTimestamp,
    submission_id: anyId,
    submission_try: anyTry,
  },
  success: ['Message Sent!', "We'll get back to you within 24 hours."],
  failure: ['Error sending message', 'Please try again or contact us directly.'],
};

const hiring = {
  form: 'hiring',
  waiting: 'your application',
  arrived: 'The application has reached us',
  fields: {
    name: ['Full Name', 'Test Editor'],
    email: ['Email', 'pastor@example.org'],
    position: ['Position Interested In', 'Video Editor'],
    experience: ['Experience & Background', 'Five years'],
    testimony: ['Christian Testimony', 'By grace'],
  },
  buttons: ['Submit Application', 'Submitting...'],
  payload: {
    timestamp: anyTimestamp,
    submission_id: anyId,
    submission_try: anyTry,
    application: {
      name: 'Test Editor',
      email: 'pastor@example.org',
      phone: 'Not provided',
      position: 'Video Editor',
      experience: 'Five years',
      testimony: 'By grace',
      skills: 'Not provided',
      portfolio: 'Not provided',
    },
    metadata: {
      source: 'hiring_page',
      url: expect.stringMatching(/\/here$/),
      userAgent: navigator.userAgent,
    },
  },
  success: ['Application Submitted!', "Thank you for your interest. We'll be in touch soon!"],
  failure: [
    'Submission Error',
    'There was an issue submitting your application. Please try again.',
  ],
};

const sermon = {
  form: 'sermon',
  waiting: 'your sermon',
  arrived: 'The sermon has reached us',
  fields: {
    ministry: ['Church or ministry', 'Test Church'],
    email: ['Email', 'pastor@example.org'],
    videoUrl: ['Link to the recording', 'https://video.example.org/sermon'],
  },
  buttons: ['Send the Sermon', 'Sending...'],
  payload: {
    ministry: 'Test Church',
    email: 'pastor@example.org',
    date: '',
    notes: '',
    video_url: 'https://video.example.org/sermon',
    source: 'send_sermon_page',
    timestamp: anyTimestamp,
    submission_id: anyId,
    submission_try: anyTry,
  },
  success: ['We have your sermon', 'We will send you a page when the work is ready.'],
  failure: ['The sermon was not sent', 'Please try again or contact us directly.'],
};

function scenario({ name, page, pressInstead, opener, ...given }) {
  const [submit, submitting] = given.buttons;
  const entries = Object.entries(given.fields);
  const [[firstKey, [firstLabel]]] = entries;
  const valid = Object.fromEntries(entries.map(([key, [, text]]) => [key, text]));
  const blank = Object.fromEntries(entries.map(([key]) => [key, '']));
  const labelled = (typed) =>
    Object.fromEntries(entries.map(([key, [label]]) => [label, typed[key]]));
  const isShown = (flow) => !opener || flow.matches({ dialog: 'open' });
  const emailIs =
    (...emails) =>
    (flow) =>
      isShown(flow) && emails.includes(flow.context.answers.email);
  const told = toldBy(...given.failure);

  const types = (says, typed, variant, when) => ({
    says,
    variant,
    when,
    event: { type: 'change', answers: typed },
    act(visit) {
      fill(labelled({ ...typed, ...pressInstead?.leaves }));
      pressInstead?.press();
      visit.typed = typed;
    },
  });
  const stores = (says, response, more) => ({
    says,
    event: done('send', { kind: 'accepted' }),
    act(visit) {
      wire.answer(given.form, response());
      noteSuccess(visit, given.form);
      visit.typed = blank;
    },
    check() {
      expectToast(...given.success);
      expect(Object.keys(sessionStorage)).toEqual([]);
    },
    ...more,
  });
  async function outboxDelivers(visit) {
    await outboxAsks(visit, given.form, answers.stored());
    visit.posts += 1;
  }
  const onShow = (check) => (visit, flow) => isShown(flow) && check(visit);

  return {
    name,
    input: { name: given.form },
    facts: (context) => [context.answers.email, ...requestFacts(context), outboxFacts(context)],

    async start() {
      await renderInSite(page);
      return { ...ledger(), typed: blank };
    },

    steps: [
      types('answers everything', valid, false, emailIs('', 'pastor@example')),
      types('mistypes the email', { ...valid, email: 'pastor@example' }, true, emailIs('')),
      {
        says: 'submits an empty form',
        when: emailIs(''),
        event: { type: 'submit', stamp },
        act: () => press(submit),
        check() {
          expectToast('Please fill in all required fields');
          for (const [, [label]] of entries) expectFieldError(label, /is required/);
          expect(field(firstLabel)).toHaveFocus();
        },
      },
      {
        says: 'submits too soon',
        when: emailIs('pastor@example'),
        event: { type: 'submit', stamp },
        act: () => press(submit),
        check() {
          expectFieldError('Email', 'Enter an email address like name@example.org');
          expect(field('Email')).toHaveFocus();
          expectToast();
        },
      },
      {
        says: 'submits',
        twice: true,
        when: emailIs(valid.email),
        event: { type: 'submit', stamp },
        act(visit) {
          press(submit);
          noteSubmit(visit);
          visit.posts += 1;
        },
      },
      stores('the intake stores it', answers.stored),
      stores('a plain webhook answers "Accepted"', () => plainWebhookAccepts(given.form), {
        variant: true,
        when: isFirstPost,
        afterwards: () => vi.unstubAllEnvs(),
      }),
      stores('the outbox delivers it', undefined, {
        variant: true,
        place: 'anywhere',
        when: (flow) => cannotTell(flow) && !flow.context.attempt.edited,
        event: { type: 'arrived' },
        async act(visit) {
          await outboxDelivers(visit);
          noteSuccess(visit, given.form);
          visit.typed = blank;
        },
      }),
      types(
        'retypes the name',
        { ...valid, [firstKey]: ` ${valid[firstKey]}` },
        true,
        (flow) => isShown(flow) && cannotTell(flow) && !flow.context.attempt.edited,
      ),
      {
        says: 'the outbox delivers the earlier answers',
        variant: true,
        when: (flow) => cannotTell(flow) && flow.context.attempt.edited === true,
        event: { type: 'found out' },
        act: outboxDelivers,
        check() {
          expectToast(given.arrived);
          expect(screen.queryByText(/cannot tell/)).toBeNull();
        },
      },
      {
        says: 'taps the button again, late',
        variant: true,
        when: (flow) => isShown(flow) && flow.matches({ request: 'sent' }),
        act: () => press(submit),
        check() {
          expectToast(...given.success);
          expect(document.querySelector('[aria-invalid=true]')).toBeNull();
        },
      },
      {
        says: '2 s pass',
        event: after('doubleTap', 'form.request.sent'),
        act: (visit) => visit.elapse(2000),
      },
      ...troubles({
        endpoint: given.form,
        sending: 'form.request.sending',
        told,
        waiting: given.waiting,
      }),
      refuses(given.form, 429, 'Too many requests', {}, (visit) =>
        told(visit, /Too many requests\. Your/),
      ),
      ...interruptions(),
      ...(opener ? dialogSteps(opener) : []),
    ],

    always(visit, flow) {
      for (const body of wire.bodies(given.form)) expect(body).toEqual(given.payload);
      if (document.querySelector('form')) expectAnswers(labelled(visit.typed));
      if (flow.matches({ request: 'sent' }) && visit.owed)
        expect(screen.queryByRole('dialog')).toBeNull();
    },

    rules: visitRules({
      endpoint: given.form,
      succeeded: () => shownToast().includes(given.success[0]),
      typed: (visit) => Object.values(visit.typed).filter(Boolean),
    }),

    states: {
      ...dialogStates,
      'request.editing': onShow(() => expect(button(submit)).not.toHaveAttribute('aria-disabled')),
      'request.sending': onShow(expectReadOnly),
      'request.sending.posting': onShow(() =>
        expect(button(submitting)).toHaveAttribute('aria-disabled', 'true'),
      ),
      'request.sending.outcomeUnknown': () => expect(shownToast()).toContain('No answer yet'),
      'request.sent': () => expect(screen.queryByText(/answers are still here/)).toBeNull(),
    },
  };
}

walk(
  form,
  scenario({ ...contact, name: 'the contact page', page: <ContactForm /> }),
  scenario({
    ...contact,
    name: 'the contact dialog',
    opener: 'Ask a question',
    page: <ContactButton>Ask a question</ContactButton>,
  }),
  scenario({ ...sermon, name: 'sending a sermon', page: <SermonForm /> }),
  scenario({
    ...hiring,
    name: 'careers',
    pressInstead: { leaves: { position: '' }, press: () => press('Apply for Video Editor') },
    page: (
      <>
        <ApplyButton position="Video Editor" />
        <ApplicationForm />
      </>
    ),
  }),
);
