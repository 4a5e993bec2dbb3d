import { render, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { deskCall } from '#machines/desk-call.ts';
import { answers } from '#mocks/answers.ts';
import { Diary } from '#desk/diary/diary.tsx';
import {
  answerAll,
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
import { field, fill, press } from './harness/hands.ts';
import { failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const callOf = (name, hour) => ({
  id: name,
  name,
  status: 'booked',
  startsAt: `2027-01-11T${hour}:00:00Z`,
  timezone: 'America/Denver',
});

/** The diary never runs out of calls, so a walk can go on after one has gone. */
const diaryFrom = (first) => ({ calls: [callOf(`Guest ${first}`, 10), callOf('Bo', 11)] });

const guest = (visit) => `Guest ${visit.guest}`;

const opens = (type, label) => ({
  says: `presses ${label}`,
  event: { type, call: callOf('Guest', 10) },
  variant: true,
  act: (visit) => press(`${label} the call with ${guest(visit)}`),
});

const first = (step) => ({ ...step, variant: false, when: (flow) => flow.matches('idle') });

const moveOf = (visit) => ({ id: guest(visit), to: `2027-01-11 ${field('Time').value}` });

const confirms = (label, tag, list, body) => ({
  says: `presses ${label}`,
  event: { type: 'confirm' },
  when: (flow) => flow.hasTag(tag),
  twice: true,
  act(visit) {
    visit[list].push(body(visit));
    press(label);
  },
});

const ends = (says, effect, status, email, text) => ({
  ...replies(says, effect, `owner/calls/${effect}`, { call: { ...callOf('', 12), status }, email }),
  check: () => expect(screen.getByText(text)).toHaveFocus(),
});

const isCancelled = (effect) => ({
  says: `${effect} finds the call cancelled`,
  event: failed(effect, { kind: 'gone' }),
  variant: true,
  act: () => wire.answer(`owner/calls/${effect}`, answers.error(410, 'It has been cancelled.')),
  check: shows('It has been cancelled.'),
});

walk(deskCall, {
  async start(probe) {
    ignoreFocus();
    render(<Diary />);
    await answerReads(probe, 'owner/calls', diaryFrom(1));
    return { guest: 1, checks: 0, edits: 0, moves: [], cancels: [] };
  },
  steps: [
    first(opens('move', 'Move')),
    first(opens('cancel', 'Cancel')),
    { ...opens('move', 'Move'), says: 'turns to Move' },
    { ...opens('cancel', 'Cancel'), says: 'turns to Cancel' },
    {
      says: 'leaves the call as it is',
      event: { type: 'dismiss' },
      variant: true,
      act: (_, flow) => press(flow.hasTag('move') ? 'Leave it' : 'Keep it'),
    },
    {
      says: 'chooses the time',
      event: { type: 'choose', to: '2027-01-11 12:00' },
      twice: (flow) => flow.matches('form.choosing'),
      act(visit) {
        press('Move the call');
        visit.checks += 1;
      },
    },
    {
      says: 'edits the time, and a check of the old one answers late',
      event: { type: 'edit' },
      variant: true,
      act(visit) {
        fill({ Time: `13:${10 + (visit.edits += 1)}` });
        answerAll('owner/calls/check', { conflict: null });
      },
    },
    noting(replies('it is open', 'check', 'owner/calls/check', { conflict: null }, null), (visit) =>
      visit.moves.push(moveOf(visit)),
    ),
    replies('it is time off', 'check', 'owner/calls/check', { conflict: 'time off' }, 'time off'),
    confirms('Move it anyway', 'move', 'moves', moveOf),
    confirms('Cancel the call', 'cancel', 'cancels', (visit) => ({ id: guest(visit) })),
    ends('it is moved', 'move', 'booked', 'queued', /now on .* 14:00\. An email to them is queued/),
    ends('it is cancelled', 'cancel', 'cancelled', 'held', /is cancelled\. No email was queued/),
    ...['check', 'move', 'cancel'].flatMap((effect) => [
      outage(effect, `owner/calls/${effect}`),
      isCancelled(effect),
    ]),
    {
      says: 'a read shows that the visitor has cancelled',
      event: { type: 'read', ids: [] },
      variant: true,
      act: (visit) => readAgain(visit, 'owner/calls', diaryFrom((visit.guest += 1))),
      check: (visit) => shows(RegExp(`Guest ${visit.guest - 1} has just left your diary`))(),
    },
  ],
  always(visit, flow) {
    expect(wire.requests('owner/calls/check')).toHaveLength(visit.checks);
    expect(wire.bodies('owner/calls/move')).toEqual(visit.moves);
    expect(wire.bodies('owner/calls/cancel')).toEqual(visit.cancels);
    expectShown(/That time is in your time off/, flow.matches('form.warning'));
    expectShown(
      /host is down/,
      flow.matches('form.moveFailed') || flow.matches('form.cancelFailed'),
    );
  },
  states: {
    idle: hasNoForm,
    'form.choosing': isEnabled('Move the call', true),
    'form.checking': isEnabled('Move the call', false),
    'form.warning': isEnabled('Move it anyway', true),
    'form.moveFailed': isEnabled('Move the call', true),
    'form.confirming': isEnabled('Cancel the call', true),
    'form.cancelFailed': isEnabled('Cancel the call', true),
    moving: isEnabled('Move the call with Bo', false),
    cancelling: isEnabled('Cancel the call', false),
    done: hasNoForm,
    gone: hasNoForm,
  },
});
