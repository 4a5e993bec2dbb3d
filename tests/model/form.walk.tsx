import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { ContactButton } from '#features/contact/contact-button.tsx';
import { ContactForm } from '#features/contact/contact-form.tsx';
import {
  ApplicationForm,
  ApplicationProvider,
  ApplyButton,
} from '#features/hiring/application.tsx';
import { form } from '#machines/form.ts';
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
  renderInSite,
  stamp,
} from './harness/site.tsx';
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const contact = {
  form: 'contact',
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
  },
  success: ['Message Sent!', "We'll get back to you within 24 hours."],
  failure: ['Error sending message', 'Please try again or contact us directly.'],
};

const hiring = {
  form: 'hiring',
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
    metadata: { source: 'hiring_page', url: location.href, userAgent: navigator.userAgent },
  },
  success: ['Application Submitted!', "Thank you for your interest. We'll be in touch soon!"],
  failure: [
    'Submission Error',
    'There was an issue submitting your application. Please try again.',
  ],
};

function scenario({ name, open, pressInstead, inDialog, ...given }) {
  const [submit, submitting] = given.buttons;
  const entries = Object.entries(given.fields);
  const valid = Object.fromEntries(entries.map(([key, [, text]]) => [key, text]));
  const blank = Object.fromEntries(entries.map(([key]) => [key, '']));
  const labelled = (typed) =>
    Object.fromEntries(entries.map(([key, [label]]) => [label, typed[key]]));
  const emailIs =
    (email) =>
    ({ context }) =>
      context.answers.email === email;

  const types = (says, typed, variant) => ({
    says,
    variant,
    when: emailIs(''),
    event: { type: 'change', answers: typed },
    act(visit) {
      fill(labelled({ ...typed, ...pressInstead?.leaves }));
      pressInstead?.press();
      visit.typed = typed;
    },
  });
  const fails = (says, event, act, reason, variant = true) => ({
    says,
    variant,
    event,
    act,
    check() {
      expectToast(...given.failure);
      expectEmailAndPhoneOffered(reason);
    },
  });
  const breaks = (says, response, variant) =>
    fails(
      says,
      failed('send'),
      () => wire.answer(given.form, response()),
      /could not reach/,
      variant,
    );
  const stores = (says, response, variant) => ({
    says,
    variant,
    event: done('send', { kind: 'accepted' }),
    act(visit) {
      wire.answer(given.form, response());
      Object.assign(visit, { typed: blank, closed: inDialog });
    },
    check() {
      expectToast(...given.success);
      expect(sessionStorage).toHaveLength(0);
    },
  });

  return {
    name,
    input: { name: given.form },
    facts: (context) => [context.answers.email, Boolean(context.attempt)],

    async start() {
      await open();
      return { typed: blank, submits: 0 };
    },

    steps: [
      types('answers everything', valid, false),
      types('mistypes the email', { ...valid, email: 'pastor@example' }, true),
      {
        says: 'submits an empty form',
        when: emailIs(''),
        event: { type: 'submit', stamp },
        act: () => press(submit),
        check() {
          expectToast('Please fill in all required fields');
          for (const [, [label]] of entries) expectFieldError(label, /is required/);
          expect(field(given.fields.name[0])).toHaveFocus();
        },
      },
      {
        says: 'submits',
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
        says: 'submits with a double click',
        when: emailIs(valid.email),
        event: { type: 'submit', stamp },
        act(visit) {
          const target = button(submit);
          press(target);
          press(target);
          visit.submits += 1;
        },
      },
      stores('the intake stores it', answers.stored, false),
      stores('a plain webhook answers "Accepted"', answers.plainAccepted, true),
      breaks('the connection drops', answers.drop, false),
      breaks('the intake answers 500', answers.serverError),
      breaks('the host answers with its own page', answers.sitePage),
      fails(
        '15 s pass with no answer',
        after('patience', 'form.sending'),
        (visit) => visit.elapse(15_000),
        /could not reach/,
      ),
      fails(
        'the intake refuses with 429',
        done('send', { kind: 'refused', message: 'Too many', fields: {} }),
        () => wire.answer(given.form, answers.refusal(429, 'Too many requests')),
        /Too many requests\. Your answers are still here/,
      ),
    ],

    always({ typed, submits, closed }) {
      const bodies = wire.bodies(given.form);
      expect(bodies).toEqual(Array(submits).fill(given.payload));
      expect(
        new Set(bodies.map((body) => body.submission_id)).size,
        'a retry keeps its id',
      ).toBeLessThan(2);
      if (closed) expect(screen.queryByRole('dialog')).toBeNull();
      else expectAnswers(labelled(typed));
    },

    states: {
      'editing.unsent': () => expect(screen.queryByText(/answers are still here/)).toBeNull(),
      'editing.failed': () => expect(button(submit)).not.toHaveAttribute('aria-disabled'),
      sending: () => expect(button(submitting)).toHaveAttribute('aria-disabled', 'true'),
    },
  };
}

walk(
  form,
  scenario({ ...contact, name: 'the contact page', open: () => renderInSite(<ContactForm />) }),
  scenario({
    ...contact,
    name: 'the contact dialog',
    inDialog: true,
    async open() {
      await renderInSite(<ContactButton>Contact Us</ContactButton>);
      press('Contact Us');
      await screen.findByRole('dialog', {}, { timeout: 20_000 });
    },
  }),
  scenario({
    ...hiring,
    name: 'careers',
    pressInstead: { leaves: { position: '' }, press: () => press('Apply for Video Editor') },
    open: () =>
      renderInSite(
        <ApplicationProvider>
          <ApplyButton position="Video Editor" />
          <ApplicationForm />
        </ApplicationProvider>,
      ),
  }),
);
