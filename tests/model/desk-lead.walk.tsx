import { act, render, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { deskLead } from '#machines/desk-lead.ts';
import { replaceAddress } from '#desk/address.ts';
import { Inbox } from '#desk/inbox/inbox.tsx';
import { Notices } from '#desk/parts/notices.tsx';
import {
  answerReads,
  expectShown,
  hasNoForm,
  ignoreFocus,
  isEnabled,
  noting,
  outage,
  readAgain,
  replies,
  shows,
} from './harness/desk.ts';
import { button, field, fill, press } from './harness/hands.ts';
import { walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const id = '1a2b3c4d';
const receivedAt = '2027-01-04T10:00:00Z';

/** The lead as the server would answer it. */
const threadOf = ({ status = 'new', notes = [], call = null }) => ({
  summary: { id, name: 'Ann', status, receivedAt, flags: [], dueInDays: null, call },
  newest: {
    id,
    answers: [],
    payload: {},
    delivery: { state: 'stored', attempts: 0, lastError: null },
    notes: notes.map(({ noteId, text }) => ({ id: noteId, text, writtenAt: receivedAt })),
  },
  earlier: [],
  others: { rows: [] },
});

const opening = (server) =>
  async function start(probe) {
    ignoreFocus();
    replaceAddress('inbox', { lead: id });
    render(
      <>
        <Notices />
        <Inbox />
      </>,
    );
    await answerReads(probe, 'owner/lead', threadOf(server));
    return { server: { notes: [], ...server }, posts: [], box: '', waiting: [], typed: 0 };
  };

const isUnfinished = (flow) =>
  flow.hasTag('busy') || flow.matches('mark.failed') || flow.matches('note.failed');

const leaving = [
  {
    says: 'opens another lead',
    moves: true,
    variant: true,
    when: isUnfinished,
    act(visit) {
      act(() => replaceAddress('inbox', { lead: 'ffffffff' }));
      visit.isAway = true;
    },
  },
  {
    says: 'comes back',
    moves: true,
    place: 'away',
    variant: true,
    when: isUnfinished,
    async act(visit) {
      act(() => replaceAddress('inbox', { lead: id }));
      await answerReads(visit, 'owner/lead', threadOf(visit.server));
      visit.isAway = false;
    },
  },
];

const notice = () => screen.getByRole('log').textContent;

function expectMark(status) {
  const pressed = screen.getAllByRole('button', { pressed: true, hidden: true });
  expect(pressed.map(({ textContent }) => textContent.toLowerCase())).toEqual([status]);
}

function notePress(visit, status) {
  if (!visit.isSending) visit.posts.push({ id, status });
  Object.assign(visit, { pressed: status, isSending: true, hasFailed: false });
}

const marks = (label, more = {}) => ({
  says: `presses ${label}`,
  event: { type: 'mark', status: label.toLowerCase() },
  act(visit) {
    press(label);
    notePress(visit, label.toLowerCase());
  },
  ...more,
});

/** Whatever became of one mark, a later press must follow it. */
const ends = (isStored) => (visit) => {
  const { status } = visit.posts.at(-1);
  if (isStored) visit.server.status = status;
  if (status !== visit.pressed) visit.posts.push({ id, status: visit.pressed });
  else Object.assign(visit, { isSending: false, hasFailed: !isStored });
};

const markEndings = [
  noting(replies('the mark is stored', 'mark', 'owner/mark', {}), ends(true)),
  noting(outage('mark', 'owner/mark'), ends(false)),
];

function marksHold(visit) {
  expect(wire.bodies('owner/mark')).toEqual(visit.posts);
  const told = visit.isAway && visit.hasFailed;
  expect(notice()).toMatch(told ? `Ann was not marked ${visit.pressed}.` : /^$/);
  if (!visit.isAway && !visit.hasFailed) expectMark(visit.pressed ?? 'new');
}

const isSending = (busy) => () =>
  expect(screen.getByRole('group', { name: 'Status' })).toHaveAttribute('aria-busy', `${busy}`);

const sentence = (count) => `Sentence ${count}.`;

function sendNext(visit) {
  visit.hasFailed = false;
  if (visit.waiting.length > 0) visit.posts.push(visit.waiting[0]);
}

function noteStored(visit) {
  visit.server.notes.push(wire.bodies('owner/note').at(-1));
  visit.waiting.shift();
  sendNext(visit);
}

const afterFailure = (says, type, label, note) => ({
  says,
  event: { type },
  variant: true,
  act(visit) {
    press(label);
    note(visit);
  },
  check: () => expect(field('Add a note')).toHaveFocus(),
});

walk(
  deskLead,
  {
    name: 'marking',
    input: { id },
    facts: ({ pressed, sent }) => [pressed, sent],
    start: opening({ status: 'new' }),
    steps: [
      marks('Lost', { when: (flow) => flow.context.pressed === 'new', twice: true }),
      marks('Lost', { says: 'goes back to Lost', variant: true }),
      marks('Won'),
      ...markEndings,
      {
        says: 'a read overtakes an older one',
        event: (flow) => ({ type: 'read', status: flow.context.pressed, noteIds: [] }),
        act(visit) {
          // After a failure, this is a mark of which only the answer was lost.
          Object.assign(visit, { hasFailed: false }).server.status = visit.pressed;
          return readAgain(visit, 'owner/lead', threadOf(visit.server), threadOf({}));
        },
      },
      {
        says: 'a read that lacks the mark arrives',
        variant: true,
        when: (flow) => flow.matches('mark.sending'),
        act: (visit) => readAgain(visit, 'owner/lead', threadOf(visit.server)),
      },
      ...leaving.map((step) => ({
        ...step,
        // Coming back reads the lead, which would settle a failure to repeat the stored mark.
        when: (flow) => step.when(flow) && !(step.place && flow.matches('mark.failed')),
      })),
    ],
    always: marksHold,
    states: {
      'mark.idle': isSending(false),
      'mark.sending': isSending(true),
      'mark.stored': isSending(false),
      'mark.failed': (visit) => shows(RegExp(`not marked ${visit.pressed}.*host is down`))(),
    },
  },
  {
    name: 'marking a booking as spam',
    input: { id },
    start: opening({ call: { status: 'booked', startsAt: '2999-01-11T08:00:00Z' } }),
    steps: [
      { says: 'presses Spam', event: { type: 'ask about spam' }, act: () => press('Spam') },
      {
        says: 'keeps it',
        event: { type: 'dismiss' },
        act: () => press('Keep it'),
        check: () => expect(button('Spam')).toHaveFocus(),
      },
      {
        says: 'agrees',
        event: { type: 'mark', status: 'spam' },
        when: (flow) => flow.matches('question.open'),
        act(visit) {
          press('Mark as spam');
          notePress(visit, 'spam');
        },
      },
      markEndings[0],
    ],
    always: marksHold,
    states: { 'question.closed': hasNoForm, 'question.open': shows(/1 upcoming call will go/) },
  },
  {
    name: 'setting a follow-up',
    input: { id },
    facts: ({ followUpOn }) => [followUpOn],
    start: opening({}),
    steps: [
      {
        says: 'sets a date',
        event: { type: 'follow up', on: '2999-01-11' },
        twice: true,
        act(visit) {
          fill({ 'Bring it back on': '2999-01-11' });
          press('Set date');
          visit.posts.push({ id, on: '2999-01-11' });
        },
      },
      replies('the date is stored', 'followUp', 'owner/follow-up', {}),
      outage('followUp', 'owner/follow-up'),
    ],
    always: (visit) => expect(wire.bodies('owner/follow-up')).toEqual(visit.posts),
    states: {
      'followUp.idle': isEnabled('Set date', true),
      'followUp.saving': isEnabled('Set date', false),
      'followUp.failed': shows(/The date was not saved.*host is down/),
    },
  },
  {
    name: 'writing notes',
    input: { id },
    facts: ({ draft, unsaved }) => [Boolean(draft?.text), unsaved.length],
    start: opening({}),
    steps: [
      {
        says: 'types',
        event: { type: 'type', draft: { noteId: 'one', text: 'A sentence.' } },
        when: ({ context }) => !context.draft?.text && context.unsaved.length < 2,
        act(visit) {
          visit.box = sentence((visit.typed += 1));
          fill({ 'Add a note': field('Add a note').value + visit.box });
        },
      },
      {
        says: 'saves',
        event: { type: 'save' },
        twice: true,
        act(visit) {
          press('Save note');
          visit.waiting.push(visit.box);
          visit.box = '';
          if (visit.waiting.length === 1 || visit.hasFailed) sendNext(visit);
        },
      },
      noting(replies('the note is stored', 'note', 'owner/note', {}), noteStored),
      noting({ ...outage('note', 'owner/note'), variant: true }, (v) => (v.hasFailed = true)),
      afterFailure('tries again', 'retry', 'Try again', sendNext),
      afterFailure('discards it', 'discard', 'Discard', (visit) => {
        visit.waiting.shift();
        sendNext(visit);
      }),
      {
        says: 'a read shows that only the answer was lost',
        event: ({ context }) => ({ type: 'read', noteIds: [context.unsaved[0]?.noteId] }),
        variant: true,
        act(visit) {
          noteStored(visit);
          return readAgain(visit, 'owner/lead', threadOf(visit.server));
        },
      },
      ...leaving,
    ],
    always(visit) {
      const posts = wire.bodies('owner/note');
      expect(posts.map(({ text }) => text)).toEqual(visit.posts);
      // A sentence that is sent again has the same id, so the server stores it once.
      expect(new Set(posts.map(({ noteId }) => noteId)).size).toBe(new Set(visit.posts).size);
      for (const text of [visit.box, ...visit.waiting])
        expect(Object.values(sessionStorage).join()).toContain(text);
      const told = visit.isAway && visit.hasFailed;
      expect(notice()).toMatch(told ? 'Your note on Ann was not saved.' : /^$/);
      if (visit.isAway) return;
      expect(field('Add a note')).toHaveValue(visit.box);
      const listed = screen.queryAllByText(/^Sentence/, { selector: 'li *' });
      expect(listed.map(({ textContent }) => textContent)).toEqual([
        ...visit.server.notes.map(({ text }) => text),
        ...visit.waiting,
      ]);
    },
    states: {
      'note.idle': () => expectShown(/^Saved|^Saving|not saved/i, false),
      'note.saving': () => expect(screen.getAllByText('Saving…')[0]).toBeVisible(),
      'note.saved': shows('Saved.'),
      'note.failed': shows(/Your note was not saved.*host is down/),
    },
  },
);
