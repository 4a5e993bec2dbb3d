import { screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { booking } from '#machines/booking.ts';
import { endings } from './harness/booking-endings.ts';
import {
  choose,
  confirmation,
  chosenTime,
  dateButton,
  details,
  openBooking,
  payload,
  pickDate,
  shownTimes,
  submitButton,
  timeGroup,
} from './harness/booking-page.tsx';
import { outboxFacts } from './harness/device.ts';
import { ledger, noteSuccess, visitRules } from './harness/rules.ts';
import {
  expectAnswers,
  expectFieldError,
  expectToast,
  field,
  fill,
  press,
  shownToast,
  stamp,
} from './harness/site.tsx';
import {
  expectReadOnly,
  interruptions,
  only,
  requestFacts,
  troubles,
} from './harness/visit-steps.ts';
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';
import {
  told,
  nothingChosen,
  noDetails,
  slots,
  stored,
  change,
  hasTime,
  isReady,
  isBlank,
  lastBody,
  noteFromAnotherTab,
  attemptId,
  picks,
  unchecked,
  post,
} from './harness/booking-steps.ts';

walk(booking, {
  held: ['check'],
  facts: (context) => [
    ...['selectedDate', 'selectedTimeFinnish', 'name'].map((name) =>
      Boolean(context.answers[name]),
    ),
    ...requestFacts(context),
    outboxFacts(context),
  ],

  async start() {
    await openBooking();
    return { ...ledger(), ...nothingChosen };
  },

  steps: [
    {
      says: 'picks Monday 11 January',
      when: ({ context }) => !context.answers.selectedDate,
      event: change({ selectedDate: '2027-01-11' }),
      async act(visit) {
        await pickDate('2027-01-11');
        visit.date = true;
      },
      check: () => expect(dateButton()).toHaveAttribute('aria-expanded', 'false'),
    },
    picks(slots[0], ({ answers: given }) => !given.name),
    picks(slots[1], ({ answers: given }) => Boolean(given.name)),
    {
      says: 'gives their details',
      when: (flow) => hasTime(flow) && !flow.context.answers.name,
      event: change({ name: 'Test Pastor', email: 'a@example.org', ministry: 'F', goals: 'G' }),
      act(visit) {
        fill(details);
        visit.detailed = true;
      },
    },
    {
      says: 'changes the kind of call',
      variant: true,
      when: (flow) => isBlank(flow) || flow.matches('asking'),
      event: change({ callType: 'phone' }),
      async act(visit) {
        visit.callType = visit.callType === 'Phone' ? 'Video' : 'Phone';
        await choose(visit.callType);
      },
    },
    {
      says: 'submits',
      twice: isReady,
      event: { type: 'submit', stamp },
      act: () => press(submitButton()),
    },
    unchecked(
      "the calendar's rules fail",
      failed('check'),
      (visit) => {
        const spy = vi
          .spyOn(Intl.DateTimeFormat.prototype, 'resolvedOptions')
          .mockImplementation(() => {
            spy.mockRestore();
            throw new TypeError('Broken');
          });
        visit.release('check');
      },
      isReady,
    ),
    unchecked(
      'the rules take over 15 s',
      after('timeout', 'booking.checking'),
      (visit) => visit.elapse(15_000),
      isReady,
    ),
    {
      says: 'the date or time is missing',
      when: (flow) => !hasTime(flow),
      event: done('check', { errors: {} }),
      act: (visit) => visit.release('check'),
      check(visit) {
        expectToast(
          'Please select date and time',
          'Both date and time are required to book your call.',
        );
        const missing = visit.date ? timeGroup() : dateButton();
        expect(missing).toHaveFocus();
        expect(missing).toHaveAccessibleDescription(/Choose/);
      },
    },
    {
      says: 'the details are missing',
      when: (flow) => hasTime(flow) && !flow.context.answers.name,
      event: done('check', { errors: {} }),
      act: (visit) => visit.release('check'),
      check() {
        for (const label of Object.keys(details)) expectFieldError(label, /required/);
        expect(field('Full Name')).toHaveFocus();
        expectToast();
      },
    },
    {
      says: 'the answers are in order',
      when: isReady,
      event: done('check', { errors: {}, call: slots[0] }),
      act(visit) {
        localStorage.removeItem(`clerestory:call:v1:${attemptId()}`);
        visit.release('check');
        post(visit);
      },
    },
    {
      says: 'a copied tab has booked another time',
      variant: true,
      when: isReady,
      event: done('check', { errors: {}, call: slots[0], held: stored }),
      act(visit) {
        visit.heldId = attemptId();
        noteFromAnotherTab(visit.heldId);
        visit.release('check');
      },
    },
    {
      says: 'moves that call',
      twice: true,
      event: { type: 'move that call' },
      act(visit) {
        press('Move that call');
        localStorage.removeItem(`clerestory:call:v1:${visit.heldId}`);
        post(visit);
      },
      check: ({ heldId }) => expect(lastBody().submission_id).toBe(heldId),
    },
    {
      says: 'books another instead',
      event: { type: 'book another', stamp },
      act(visit) {
        press('Book another');
        noteSuccess(visit, 'book-call');
      },
      check: ({ heldId }) => expect(attemptId()).not.toBe(heldId),
    },
    ...endings,
    ...troubles({
      endpoint: 'book-call',
      sending: 'booking.sending',
      told,
      waiting: 'your booking',
    }),
    // The check takes no time here, and what is missing from a form is not worth a walk of its own.
    ...only(
      interruptions(),
      (flow, { place }) =>
        !flow.matches('checking') && (isReady(flow) || isBlank(flow) || place === 'away'),
    ),
  ],

  always({ slot, callType }) {
    if (!wire.requests('book-call').at(-1)?.open) return;
    expect(lastBody()).toEqual({ ...payload, ...slot, callType: callType.toLowerCase() });
  },

  rules: visitRules({
    endpoint: 'book-call',
    succeeded: () => Boolean(confirmation()) || shownToast().includes('Call Booked Successfully!'),
    typed: (visit) => (visit.detailed ? Object.values(details) : []),
  }),

  states: {
    editing({ date, slot, detailed, callType }) {
      expect(dateButton()).toHaveTextContent(date ? 'Monday, January 11, 2027' : 'Pick a date');
      expect(shownTimes()).toHaveLength(11);
      expect(chosenTime()).toBe(slot?.selectedTime);
      expect(field(callType)).toBeChecked();
      expect(Boolean(screen.queryByText(/give us a number/))).toBe(callType === 'Phone');
      expectAnswers(detailed ? details : noDetails);
      expect(submitButton()).toHaveTextContent(
        date && slot ? `Book Monday, January 11 at ${slot.selectedTime}` : 'Book Your Free Call',
      );
      expect(submitButton()).not.toHaveAttribute('aria-disabled');
    },
    checking: () => expect(submitButton()).toHaveAttribute('aria-disabled', 'true'),
    asking() {
      expect(
        screen.getByText('It is on Monday, January 11, 2027 at 3:00 AM (America/Denver).'),
      ).toBeVisible();
      expect(submitButton()).toBeNull();
    },
    sending() {
      expectReadOnly();
      expect(dateButton()).toBeDisabled();
      expect(submitButton()).toHaveAttribute('aria-disabled', 'true');
    },
    'sending.posting': () => expect(submitButton()).toHaveTextContent('Booking...'),
    'sending.outcomeUnknown': () => expect(shownToast()).toContain('No answer yet'),
    booked({ booked }) {
      expect(confirmation()).toHaveTextContent(
        `Your call is booked Monday, January 11, 2027 at ${booked.selectedTime}`,
      );
      expect(screen.getByText('Add to Calendar (.ics)')).toHaveAttribute('href');
      expect(screen.getByText(/^(Move or cancel|Email us)$/).getAttribute('href')).toMatch(
        booked.token ? `/booking#${booked.token}` : 'mailto:',
      );
      const email = booked.isHeld
        ? /cannot email you just now, so keep this link/
        : /send a confirmation to/;
      expect(screen.getByText(email)).toBeVisible();
      expect(Boolean(screen.queryByText(/please ring us on/))).toBe(booked.callType === 'phone');
    },
  },
});
