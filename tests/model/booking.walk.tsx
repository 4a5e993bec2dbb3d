import { screen } from '@testing-library/react';
import { IANAZone } from 'luxon';
import { expect, vi } from 'vitest';
import { booking } from '#machines/booking.ts';
import { answers } from '#mocks/answers.ts';
import {
  choose,
  chosenTime,
  dateButton,
  details,
  openBooking,
  payload,
  pickDate,
  shownTimes,
  slotTaken,
  submitButton,
  takenTimes,
  timeGroup,
} from './harness/booking-page.tsx';
import {
  expectAnswers,
  expectEmailAndPhoneOffered,
  expectFieldError,
  expectToast,
  field,
  fill,
  press,
  stamp,
} from './harness/site.tsx';
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const FAILED = ['Error booking call', 'Please try again or contact us directly.'];
const nothingChosen = { date: false, slot: undefined, detailed: false, callType: 'Video' };
const noDetails = Object.fromEntries(Object.keys(details).map((label) => [label, '']));

const slots = [
  { selectedTime: '1:00 AM', selectedTimeFinnish: '10:00', startsAt: '2027-01-11T08:00:00Z' },
  { selectedTime: '6:00 AM', selectedTimeFinnish: '15:00', startsAt: '2027-01-11T13:00:00Z' },
];

const change = (edit) => ({ type: 'change', answers: edit });
const hasTime = ({ context: { answers: given } }) =>
  Boolean(given.selectedDate && given.selectedTimeFinnish);

const picks = (slot, when) => ({
  says: `picks ${slot.selectedTime}`,
  when: ({ context }) => !context.answers.selectedTimeFinnish && when(context),
  event: change({ selectedTimeFinnish: slot.selectedTimeFinnish }),
  async act(visit) {
    await choose(slot.selectedTime);
    visit.slot = slot;
  },
});

const fails = (says, event, act, reason = /could not reach our server/, also) => ({
  says,
  variant: true,
  event,
  act,
  check() {
    expectToast(...FAILED);
    expectEmailAndPhoneOffered(reason);
    also?.();
  },
});

const answered = (response) => () => wire.answer('book-call', response());

const refuses = (says, status, message, fields, also) =>
  fails(
    says,
    done('send', { kind: 'refused', message, fields: fields ?? {} }),
    answered(() => answers.refusal(status, message, fields)),
    new RegExp(message),
    also,
  );

walk(booking, {
  held: ['check'],
  facts: ({ answers: given }) =>
    [given.selectedDate, given.selectedTimeFinnish, given.name].map(Boolean),

  async start() {
    await openBooking();
    return { ...nothingChosen, sent: [] };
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
      when: (snapshot) => hasTime(snapshot) && !snapshot.context.answers.name,
      event: change({ name: 'Test Pastor', email: 'a@example.org', ministry: 'F', goals: 'G' }),
      act(visit) {
        fill(details);
        visit.detailed = true;
      },
    },
    {
      says: 'asks for a phone call',
      variant: true,
      when: ({ context: { answers: given } }) => !given.selectedDate && !given.selectedTimeFinnish,
      event: change({ callType: 'phone' }),
      async act(visit) {
        await choose('Phone');
        visit.callType = 'Phone';
      },
    },
    {
      says: 'submits with a double click',
      event: { type: 'submit', stamp, surroundings: {} },
      act() {
        press(submitButton());
        press(submitButton());
      },
    },
    {
      ...fails("the calendar's rules fail", failed('check'), (visit) => {
        vi.spyOn(IANAZone, 'isValidZone').mockImplementationOnce(() => {
          throw new TypeError('Broken');
        });
        visit.release('check');
      }),
      when: ({ context }) => Boolean(context.answers.name),
    },
    {
      ...fails('the rules take over 15 s', after('patience', 'booking.checking'), (visit) =>
        visit.elapse(15_000),
      ),
      when: ({ context }) => !context.answers.selectedDate && !context.answers.selectedTimeFinnish,
    },
    {
      says: 'the date or time is missing',
      when: (snapshot) => !hasTime(snapshot),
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
      when: (snapshot) => hasTime(snapshot) && !snapshot.context.answers.name,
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
      when: (snapshot) => hasTime(snapshot) && Boolean(snapshot.context.answers.name),
      event: done('check', { errors: {}, call: slots[0] }),
      act(visit) {
        visit.release('check');
        visit.sent.push({ ...payload, ...visit.slot });
      },
    },
    {
      says: 'the intake stores it',
      event: done('send', { kind: 'accepted' }),
      act(visit) {
        wire.answer('book-call', answers.stored());
        Object.assign(visit, nothingChosen);
      },
      check: () =>
        expectToast(
          'Call Booked Successfully!',
          "Your call is scheduled for Monday, January 11, 2027 at 1:00 AM (America/Denver). We'll send you a confirmation email shortly.",
        ),
    },
    {
      says: 'books another call',
      event: { type: 'book another' },
      act: () => press('Book another call'),
      check: () => expect(dateButton()).toHaveFocus(),
    },
    {
      says: 'someone else gets the slot',
      event: done('send', { kind: 'taken' }),
      act(visit) {
        wire.answer('book-call', slotTaken());
        visit.slot = undefined;
      },
      check() {
        expectToast(
          'That time was just taken',
          'Your answers are still here. Please choose another time.',
        );
        expect(timeGroup()).toHaveFocus();
        expect(timeGroup()).toHaveAccessibleDescription(/Someone else has booked that time/);
        expect(takenTimes()).toEqual(['1:00 AM Taken']);
      },
    },
    refuses('the intake refuses with 429', 429, 'Too many requests'),
    refuses('the intake refuses the date', 422, 'Check', { selectedDate: 'Not this one' }, () => {
      expect(dateButton()).toHaveAccessibleDescription('Not this one');
      expect(dateButton()).toHaveFocus();
    }),
    { ...fails('the connection drops', failed('send'), answered(answers.drop)), variant: false },
    fails('the intake answers 500', failed('send'), answered(answers.serverError)),
    fails('the host answers with its own page', failed('send'), answered(answers.sitePage)),
    fails('15 s pass with no answer', after('patience', 'booking.sending'), (visit) =>
      visit.elapse(15_000),
    ),
  ],

  always(visit) {
    const bodies = wire.bodies('book-call');
    expect(bodies).toEqual(visit.sent);
    expect(new Set(bodies.map((body) => body.submission_id)).size).toBeLessThan(2);
  },

  states: {
    choosing({ date, slot, detailed, callType }) {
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
    'choosing.unsent': () => expect(screen.queryByText(/You can also email/)).toBeNull(),
    'choosing.failed': () => expectEmailAndPhoneOffered(/You can also email/),
    checking: () => expect(submitButton()).toHaveAttribute('aria-disabled', 'true'),
    sending() {
      expect(submitButton()).toHaveTextContent('Booking...');
      expect(submitButton()).toHaveAttribute('aria-disabled', 'true');
    },
    booked() {
      expect(document.activeElement).toHaveTextContent(
        /^Your call is booked Monday, January 11, 2027 at 1:00 AM$/,
      );
      expect(Object.keys(sessionStorage)).toEqual([]);
    },
  },
});
