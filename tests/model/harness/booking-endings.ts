// The booking walk's steps from the server's answer onward.
import { screen } from '@testing-library/react';
import { HttpResponse } from 'msw';
import { expect, vi } from 'vitest';
import { blank } from '#machines/booking.ts';
import { answers } from '#mocks/answers.ts';
import {
  confirmation,
  dateButton,
  slotTaken,
  submitButton,
  takenTimes,
  timeGroup,
  token,
  until,
} from './booking-page.tsx';
import { lastBody, noteFromAnotherTab, nothingChosen, stored, told } from './booking-steps.ts';
import { cannotTell, outboxAsks, plainWebhookAccepts } from './device.ts';
import { noteSuccess } from './rules.ts';
import { expectToast, press } from './site.tsx';
import { isFirstPost, refuses } from './visit-steps.ts';
import { done } from './walk.ts';
import { wire } from './wire.ts';

const cancelled = 'That call has been cancelled. Please choose another time';

const STANDS = 'Your call on Monday, January 11, 2027 at 3:00 AM (America/Denver) still stands.';

const answerWith = (call, email) =>
  answers.json({ id: 'lead-1', call: { ...lastBody(), ...call }, email });

function noteBooked(visit, call, email) {
  noteSuccess(visit, 'book-call');
  Object.assign(visit, nothingChosen, {
    booked: { ...lastBody(), ...call, isHeld: email === 'held' },
  });
}

const stores = (says, call, { email, ...more } = {}) => ({
  says,
  event: done('send', { kind: 'accepted', result: { startsAt: 'as stored', token: call?.token } }),
  act(visit) {
    wire.answer('book-call', call ? answerWith(call, email) : plainWebhookAccepts('book-call'));
    noteBooked(visit, call, email);
  },
  check({ booked }) {
    const promise = booked.isHeld
      ? 'We cannot email you just now, so please keep the link on the booking page.'
      : "We'll send you a confirmation email shortly.";
    expectToast(
      'Call Booked Successfully!',
      `Your call is scheduled for Monday, January 11, 2027 at ${booked.selectedTime} (America/Denver). ${promise}`,
    );
    if (confirmation()) expect(confirmation()).toHaveFocus();
  },
  afterwards: () => vi.unstubAllEnvs(),
  ...more,
});

const variant = { variant: true, when: isFirstPost };

export const endings = [
  stores('the intake stores it', { token }, { email: 'queued' }),
  stores('the intake stores it and holds the email', { token }, { ...variant, email: 'held' }),
  stores('the intake holds a later try', stored, variant),
  stores('a plain webhook answers "Accepted"', undefined, variant),
  stores(
    'the outbox finds the call',
    {},
    {
      variant: true,
      place: 'anywhere',
      when: cannotTell,
      event: { type: 'arrived', result: { startsAt: 'as stored' } },
      async act(visit) {
        await outboxAsks(visit, 'book-call/find', answerWith({}));
        wire.requests('book-call').at(-1).stored = true;
        noteBooked(visit);
      },
    },
  ),
  {
    says: 'the outbox finds no call',
    variant: true,
    place: 'anywhere',
    when: cannotTell,
    event: { type: 'found out' },
    act: (visit) => outboxAsks(visit, 'book-call/find', answers.json({ call: null })),
    check() {
      expectToast('The call was not booked', expect.any(String));
      expect(screen.queryByText(/cannot tell/)).toBeNull();
    },
  },
  {
    says: 'the owner has erased the call',
    variant: true,
    place: 'here',
    when: ({ context }) => Boolean(context.confirmed?.token),
    event: { type: 'erased' },
    async act() {
      await until(() => expect(wire.requests('call').at(-1).open).toBe(true));
      wire.answer('call', answers.error(404, 'No call has that link.'));
    },
    check: () => expectToast('We cannot find that call', expect.any(String)),
  },
  {
    says: 'another tab moves the call',
    variant: true,
    place: 'here',
    when: ({ context }) => context.confirmed?.startsAt === 'as stored',
    event: { type: 'call read', version: { startsAt: 'moved' } },
    act(visit) {
      const time = { selectedTime: '4:00 AM', startsAt: '2027-01-11T11:00:00Z' };
      noteFromAnotherTab(visit.booked.submission_id, time);
      Object.assign(visit.booked, time);
    },
    check: () => expectToast('Your call has been moved', expect.stringContaining('4:00 AM')),
  },
  {
    says: 'another tab tells of an older version',
    variant: true,
    place: 'here',
    when: ({ context }) => context.confirmed?.startsAt === 'as stored',
    event: { type: 'call read', version: { startsAt: 'as stored' } },
    act: ({ booked }) =>
      noteFromAnotherTab(booked.submission_id, { startsAt: '2027-01-11T11:00:00Z', sequence: -1 }),
  },
  {
    says: 'another tab cancels the call',
    variant: true,
    place: 'here',
    event: { type: 'call read', version: { status: 'cancelled' } },
    act: ({ booked }) => noteFromAnotherTab(booked.submission_id, { status: 'cancelled' }),
    check: () => expectToast('Your call has been cancelled', expect.any(String)),
  },
  {
    says: 'books another call',
    event: { type: 'start again' },
    act: () => press('Book another call'),
    check: () => expect(dateButton()).toHaveFocus(),
  },
  {
    says: 'returns two idle hours later',
    variant: true,
    moves: true,
    place: 'away',
    when: (flow) => flow.matches('booked'),
    event: { type: 'restore', draft: { answers: blank } },
    act() {
      vi.setSystemTime(Date.now() + 7_201_000);
      history.back();
    },
  },
  {
    says: 'someone else gets the slot',
    when: isFirstPost,
    event: done('send', { kind: 'taken' }),
    act(visit) {
      wire.answer('book-call', slotTaken());
      Object.assign(visit, { lost: visit.slot, slot: undefined });
    },
    check({ lost }) {
      expectToast(
        'That time was just taken',
        'Your answers are still here. Please choose another time.',
      );
      if (!submitButton()) return;
      expect(timeGroup()).toHaveFocus();
      expect(timeGroup()).toHaveAccessibleDescription(/That time is not free/);
      expect(takenTimes()).toContain(`${lost.selectedTime} Taken`);
    },
  },
  {
    says: 'someone else gets the slot, and an earlier try stands',
    ...variant,
    event: done('send', { kind: 'taken', standing: stored }),
    act(visit) {
      const answer = { error: 'Taken', id: 'lead-1', call: { ...lastBody(), ...stored } };
      wire.answer('book-call', HttpResponse.json(answer, { status: 409 }));
      visit.slot = undefined;
    },
    check() {
      expectToast('That time was just taken', STANDS);
      if (submitButton()) expect(screen.getByText(STANDS, { selector: 'output' })).toBeVisible();
    },
  },
  refuses('book-call', 429, 'Too many requests', {}, (visit) => told(visit, /Too many requests/)),
  refuses('book-call', 422, 'Check', { selectedDate: 'Not this one' }, (visit) => {
    told(visit, /Check/);
    if (!submitButton()) return;
    expect(dateButton()).toHaveAccessibleDescription('Not this one');
    expect(dateButton()).toHaveFocus();
  }),
  {
    ...refuses('book-call', 422, 'Cancelled', { selectedTimeFinnish: cancelled }, (visit) => {
      told(visit, /^Cancelled/);
      if (submitButton()) expect(timeGroup()).toHaveAccessibleDescription(/has been cancelled/);
    }),
    // The rules then hold the next try to an id of its own.
    afterwards: (visit) => noteSuccess(visit, 'book-call'),
  },
];
