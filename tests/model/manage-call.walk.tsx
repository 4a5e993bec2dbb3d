import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { manageCall } from '#machines/manage-call.ts';
import {
  answerSlots,
  choose,
  dateButton,
  freeTimes,
  NOW,
  pickDate,
  submitButton,
  takenTimes,
  token,
  until,
} from './harness/booking-page.tsx';
import { card, changes, elsewhere, inWords, openLink, reading, to } from './harness/call-page.tsx';
import { readings, replies } from './harness/call-steps.ts';
import { button, press, reload, shownToast } from './harness/site.tsx';
import { followLink } from './harness/visit-steps.ts';
import { walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const hasDate = ({ context }) => Boolean(context.answers.selectedDate);
const hasTime = ({ context }) => Boolean(context.answers.selectedTimeFinnish);
// One change a visit is enough here. The browser tests move a call twice.
const isUnchanged = ({ context }) => context.call?.sequence === 0;
const isSending = (flow) =>
  ['moving', 'cancelling'].some((change) => flow.matches({ [change]: { sending: 'posting' } })) &&
  flow.context.resends === 0;

const presses = (name, type, more) => ({
  says: `presses ${name}`,
  event: { type },
  act: () => press(name),
  ...more,
});

function ask(visit, change) {
  Object.assign(visit, { asked: change, posts: visit.posts + 1 });
}

const offersAWayOn = (words) => () => {
  expect(card()).toHaveTextContent(words);
  const links = [...card().querySelectorAll('a')].map((link) => link.getAttribute('href'));
  expect(links).toEqual(['/book-call', '/contact']);
};

const expectReading = () => expect(wire.requests('call').at(-1)?.open).toBe(true);

function reads() {
  expectReading();
  expect(card()).toHaveTextContent('Finding your call');
}

const showsNoTime = (words) => () => {
  expect(card()).toHaveTextContent(words);
  expect(card()).not.toHaveTextContent('January');
};

const changing = (state, label) => ({
  [state]() {
    expect(button(label)).toHaveAttribute('aria-disabled');
    expect(history.state.layer, 'Back would leave').toBeUndefined();
  },
  [`${state}.sending.posting`]: () => expect(changes().some(({ open }) => open)).toBe(true),
  [`${state}.sending.outcomeUnknown`]: () => expect(shownToast()).toContain('No answer yet'),
  [`${state}.checking`]: expectReading,
});

const withToken = {
  name: 'with a token',
  input: { token },
  facts: ({ answers, sent, resends, ending, call }) => [
    Boolean(answers.selectedDate),
    Boolean(answers.selectedTimeFinnish),
    sent && [resends, Boolean(ending)],
    call?.sequence,
  ],
  async start() {
    await openLink();
    return { posts: 0 };
  },

  steps: [
    ...readings,
    ...replies,
    presses('Move This Call', 'move', { when: isUnchanged, twice: true }),
    presses('Cancel This Call', 'cancel', { when: isUnchanged, twice: true }),
    presses('Keep This Call', 'keep', { when: (flow) => flow.matches({ booked: 'asking' }) }),
    presses('Keep the Current Time', 'keep', {
      variant: true,
      when: (flow) => flow.matches({ booked: 'choosing' }),
      check: () => expect(card().querySelector('h2')).toHaveFocus(),
    }),
    {
      says: 'presses Back',
      variant: true,
      when: (flow) => !flow.matches({ booked: 'showing' }) && !hasDate(flow),
      event: { type: 'keep' },
      act: () => history.back(),
      check: () => expect(location.hash).toBe(`#${token}`),
    },
    presses('Try Again', 'look again', { when: (flow) => !flow.matches('booked') }),
    {
      says: 'picks Monday 11 January',
      when: (flow) => !hasDate(flow),
      event: { type: 'change', answers: { selectedDate: '2027-01-11' } },
      async act() {
        await until(() => expect(freeTimes()).not.toEqual([]));
        await pickDate('2027-01-11');
      },
      check: () => expect(takenTimes()).toContain('1:00 AM Your call'),
    },
    {
      says: 'picks 6:00 AM',
      when: (flow) => hasDate(flow) && !hasTime(flow) && isUnchanged(flow),
      event: { type: 'change', answers: { selectedTimeFinnish: '15:00' } },
      async act() {
        await answerSlots();
        await until(() => expect(freeTimes()).toContain('6:00 AM'));
        await choose('6:00 AM');
      },
      check: () => expect(submitButton()).toHaveTextContent('Move to Monday, January 11 at 6:00'),
    },
    {
      says: 'submits with no date',
      variant: true,
      when: (flow) => !hasDate(flow),
      event: { type: 'submit', verdict: { errors: {} } },
      async act() {
        await until(() => expect(freeTimes()).not.toEqual([]));
        press(submitButton());
      },
      check() {
        expect(dateButton()).toHaveFocus();
        expect(dateButton()).toHaveAccessibleDescription('Choose a date');
      },
    },
    {
      says: 'submits',
      twice: true,
      when: (flow) => hasTime(flow) && isUnchanged(flow),
      event: { type: 'submit', verdict: { errors: {}, to } },
      async act(visit) {
        await until(() => expect(submitButton()).toHaveTextContent('6:00 AM'));
        press(submitButton());
        ask(visit, { to });
      },
      check: () => expect(wire.bodies('call/move').at(-1)).toEqual({ token, sequence: 0, ...to }),
    },
    presses('Yes, Cancel It', 'yes, cancel', {
      twice: true,
      act(visit) {
        press('Yes, Cancel It');
        ask(visit, {});
      },
      check: () => expect(wire.bodies('call/cancel').at(-1)).toEqual({ token }),
    }),
    {
      says: 'returns to the tab after a move elsewhere',
      variant: true,
      when: (flow) => isUnchanged(flow) && !hasDate(flow),
      event: { type: 'read afresh', reading: { now: NOW, call: elsewhere } },
      async act(visit) {
        const reads = wire.requests('call').length;
        dispatchEvent(new Event('focus'));
        await until(() => expect(wire.requests('call')).toHaveLength(reads + 1));
        wire.answer('call', reading((visit.call = elsewhere)));
      },
    },
    {
      says: 'follows a link',
      variant: true,
      moves: true,
      when: (flow) =>
        isSending(flow) ? !hasTime(flow) : flow.matches({ booked: 'showing' }) && isUnchanged(flow),
      act: followLink,
      check: () => screen.getByText('Another page'),
    },
    {
      says: 'comes Back',
      variant: true,
      moves: true,
      place: 'away',
      event: { type: 'look again' },
      act: () => history.back(),
      check: () => expect(card()).toBeVisible(),
    },
    {
      says: 'reloads',
      variant: true,
      reloads: true,
      when: (flow) => isSending(flow) || (hasTime(flow) && flow.matches('booked')),
      input: ({ context: { answers, sent } }) => ({ token, answers, sent }),
      act: reload,
    },
  ],

  always(visit, flow) {
    expect(changes(), 'changes sent').toHaveLength(visit.posts);
    if (flow.matches({ cancelling: 'checking' })) expectReading();
    if (!visit.asked) expect(shownToast()).not.toContain('No answer yet');
    expect(JSON.stringify(localStorage)).not.toContain(token);
  },

  states: {
    finding: reads,
    resuming: reads,
    unreachable: showsNoTime('cannot reach our server'),
    unconfirmed: showsNoTime('cannot tell'),
    'booked.showing'({ call }) {
      expect(card()).toHaveTextContent(`Your call is booked ${inWords(call)}`);
      expect(button('Cancel This Call')).toBeEnabled();
    },
    'booked.choosing'({ call }) {
      expect(card()).toHaveTextContent(`your call stays on ${inWords(call)}`);
      expect(history.state.layer, 'Back would close it').toBe(true);
    },
    'booked.asking'() {
      expect(screen.getByRole('group', { name: /^Cancel this call\?/ })).toHaveFocus();
      expect(history.state.layer, 'Back would close it').toBe(true);
    },
    ...changing('moving', 'Moving...'),
    ...changing('cancelling', 'Cancelling...'),
    unknown: offersAWayOn('We cannot find that call'),
    cancelled: offersAWayOn(/This call is cancelled.*January 11, 2027 at 1:00 AM/),
    past: offersAWayOn(/time has passed.*January 11, 2027 at 1:00 AM/),
  },
};

const cutShort = {
  name: 'with a link that is cut short',
  input: { token: '' },
  start: () => openLink(`#${token.slice(0, 20)}`),
  steps: [],
  always: () => expect(wire.requests('call')).toEqual([]),
  states: { incomplete: offersAWayOn('This link is missing its ending') },
};

walk(manageCall, withToken, cutShort);
