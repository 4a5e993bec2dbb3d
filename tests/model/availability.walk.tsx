import { expect, vi } from 'vitest';
import { saveDraft } from '#effects/drafts.ts';
import { availability } from '#machines/availability.ts';
import { blank } from '#machines/booking.ts';
import { answers } from '#mocks/answers.ts';
import {
  choose,
  dateButton,
  details,
  freeTimes,
  NOW,
  openBooking,
  openCalendar,
  shownTimes,
  slotsAnswer,
  slotTaken,
  submit,
  takenTimes,
} from './harness/booking-page.tsx';
import { fill } from './harness/site.tsx';
import { followLink } from './harness/visit-steps.ts';
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const at = Date.parse(NOW);
const refresh = { type: 'refresh', at };
const booked = ['2027-01-11T08:30:00Z', '2027-01-12T09:00:00Z'];

const isReading = (snapshot) => snapshot.matches({ watching: 'reading' });
const isFirstTry = ({ context }) => context.retries === 0 && context.taken.length === 0;

async function start(source) {
  vi.setSystemTime(NOW);
  saveDraft('book-call', { answers: { ...blank, selectedDate: '2027-01-11' } }, blank);
  vi.stubEnv(
    'VITE_WEBHOOK_BOOK_CALL_URL',
    source === 'webhook' ? 'https://hooks.example.org/1' : '',
  );
  await openBooking();
  return { reads: source === 'webhook' ? 0 : 1, failures: 0, taken: [] };
}

function always(visit, flow) {
  expect(wire.requests('slots').map(({ url }) => url.search)).toEqual(
    Array(visit.reads).fill('?from=2027-01-04&to=2027-04-08'),
  );
  if (flow.matches('resting')) return;
  expect(takenTimes()).toEqual(visit.taken.map((time) => `${time} Taken`));
  expect(freeTimes()).toHaveLength(11 - visit.taken.length);
}

function readAfresh(visit) {
  visit.reads += 1;
  visit.failures = 0;
}

const refreshes = (says, gesture, when) => ({
  says,
  variant: Boolean(when),
  when,
  event: refresh,
  async act(visit, before) {
    await gesture();
    if (!isReading(before)) readAfresh(visit);
  },
});

const fails = (says, event, gesture, when) => ({
  says,
  variant: Boolean(when),
  when,
  event,
  act(visit) {
    gesture(visit);
    visit.failures += 1;
    if (visit.failures === 4) visit.taken = [];
  },
});

const answered = (response) => () => wire.answer('slots', response());
const isKnown = (snapshot) => snapshot.matches({ watching: 'known' });

const shown = { type: 'picker shown', at };

/** The picker's page is left and come back to. */
const comingAndGoing = (reads) => [
  {
    says: 'follows a link',
    variant: true,
    event: { type: 'picker hidden' },
    act: followLink,
  },
  {
    says: 'comes Back',
    event: shown,
    act(visit) {
      history.back();
      if (reads) readAfresh(visit);
    },
  },
];

const fromIntake = {
  name: 'with the intake',
  input: { source: 'intake', at },
  opening: shown,
  facts: ({ retries, taken }) => [retries, taken.length > 0],
  start: () => start(),
  always,
  steps: [
    {
      says: 'the slots arrive',
      event: done('read', { taken: booked, skew: 0, at }),
      act(visit) {
        wire.answer('slots', slotsAnswer(booked));
        Object.assign(visit, { taken: ['1:30 AM'], failures: 0 });
      },
    },
    fails('the connection drops', failed('read'), answered(answers.drop)),
    fails('the intake answers 500', failed('read'), answered(answers.serverError), isFirstTry),
    fails('the host answers with a page', failed('read'), answered(answers.sitePage), isFirstTry),
    fails(
      '15 s pass with no answer',
      after('timeout', 'availability.watching.reading'),
      (visit) => visit.elapse(15_000),
      isFirstTry,
    ),
    {
      says: 'the retry falls due',
      event: after('backoff', 'availability.watching.backingOff'),
      act(visit) {
        visit.elapse([1000, 2000, 4000][visit.failures - 1]);
        visit.reads += 1;
      },
    },
    {
      says: '5 minutes pass',
      event: after('maxAge', 'availability.watching.known'),
      act(visit) {
        visit.elapse(300_000);
        readAfresh(visit);
      },
    },
    ...comingAndGoing(true),
    {
      says: '5 minutes pass on another page',
      event: after('maxAge', 'availability.resting'),
      act(visit) {
        visit.elapse(300_000);
        visit.taken = [];
      },
    },
    refreshes('returns to the tab', () => dispatchEvent(new Event('focus'))),
    refreshes('reconnects', () => dispatchEvent(new Event('online')), isKnown),
    refreshes('opens the calendar', openCalendar, isKnown),
    {
      says: 'loses a race',
      variant: true,
      when: isKnown,
      event: { type: 'slot taken', startsAt: '2027-01-11T13:00:00Z' },
      async act(visit) {
        fill(details);
        await choose('6:00 AM');
        await submit(slotTaken());
        readAfresh(visit);
        visit.taken.push('6:00 AM');
      },
    },
  ],
  states: {
    resting: () => expect(shownTimes()).toEqual([]),
    'watching.reading': (visit) => expect(visit.failures).toBeLessThan(4),
    'watching.backingOff': (visit) => expect([1, 2, 3]).toContain(visit.failures),
    'watching.known': () => expect(takenTimes()).toEqual(['1:30 AM Taken']),
    'watching.unreadable'(visit) {
      expect(visit.failures).toBe(4);
      expect(freeTimes()).toHaveLength(11);
    },
  },
};

const withWebhook = {
  name: 'with a plain webhook',
  input: { source: 'webhook', at },
  opening: shown,
  start: () => start('webhook'),
  always,
  steps: [
    ...comingAndGoing(false),
    {
      says: 'returns to the tab four days later',
      event: refresh,
      act() {
        vi.setSystemTime('2027-01-10T16:00:00Z');
        dispatchEvent(new Event('focus'));
      },
      check: () => expect(dateButton()).toHaveAccessibleDescription(/at least 2 days/),
    },
  ],
  states: { noCalendar: () => expect(freeTimes()).toHaveLength(11) },
};

walk(availability, fromIntake, withWebhook);
