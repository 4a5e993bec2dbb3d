import { fireEvent, render, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { deskReading } from '#machines/desk-reading.ts';
import { answers } from '#mocks/answers.ts';
import { Inbox } from '#desk/inbox/inbox.tsx';
import { ignoreFocus } from './harness/desk.ts';
import { button, fill, press } from './harness/hands.ts';
import { after, done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const lead = {
  id: '1',
  status: 'new',
  receivedAt: '2027-01-04T10:00:00Z',
  flags: [],
  dueInDays: null,
};

const searchOf = ({ context }) => context.path.split('=')[1];
const asked = () => wire.requests('owner/inbox').map(({ url }) => url.searchParams.get('search'));
const nameFor = (search) => `Found by ${search}`;

const reads = (says, event, gesture, variant = true) => ({
  says,
  event,
  variant,
  act(visit) {
    gesture(visit);
    visit.asked.push(visit.search);
  },
});

const fails = (says, kind, response, advice, variant = true) => ({
  says,
  variant,
  event: failed('read', { kind }),
  act(visit, flow) {
    wire.answer('owner/inbox', response());
    visit.advice = advice;
    // Only an outage leaves an answer in view, and only if it is to the question being asked.
    if (flow.matches('loading') || !['stopped', 'offline'].includes(kind)) visit.shown = undefined;
  },
});

const refuses = (status, message) => () => answers.error(status, message);
const isReading = () => expect(wire.requests('owner/inbox').at(-1).open).toBe(true);
const offersRetry = () => expect(button('Try again')).toHaveAttribute('aria-disabled', 'false');

function isWaiting(visit) {
  if (visit.shown) expect(screen.getByText(visit.shown).closest('[aria-busy=true]')).toBeVisible();
  else if (!visit.advice) expect(screen.getByText(/^Loading…/)).toBeVisible();
}

walk(deskReading, {
  input: { path: 'inbox?search=a' },
  start() {
    ignoreFocus();
    history.replaceState(null, '', '#inbox?search=a');
    render(<Inbox />);
    return { search: 'a', asked: ['a'] };
  },
  steps: [
    {
      says: 'the server answers',
      event: done('read', {}),
      act(visit) {
        Object.assign(visit, { shown: nameFor(visit.search), advice: undefined });
        wire.answer(
          'owner/inbox',
          answers.json({ rows: [{ ...lead, name: visit.shown }], next: null }),
        );
      },
    },
    fails('the database is down', 'offline', refuses(503, 'It is down.'), /It is down/, false),
    fails('the token is wrong', 'token', refuses(401, ''), /Set OWNER_TOKEN/, false),
    fails('the desk has been stopped', 'stopped', answers.drop, /Run “npm run desk” again/),
    fails('the key is wrong', 'key', refuses(403, ''), /Open the whole address/),
    fails('the server is old', 'refused', refuses(404, 'owner has no such GET route.'), /deploy/),
    {
      says: 'the owner types',
      event: (flow) => ({ type: 'ask', path: `inbox?search=${searchOf(flow)}b` }),
      act: (visit) => fill({ Search: (visit.search += 'b') }),
    },
    reads(
      'the typing pauses',
      after('debounce', 'deskReading.pausing'),
      (v) => v.elapse(150),
      false,
    ),
    reads('a minute passes', after('maxAge', 'deskReading.shown'), (v) => v.elapse(60_000), false),
    reads('5 s pass', after('retryInterval', 'deskReading.offline'), (v) => v.elapse(5000)),
    reads('the connection returns', { type: 'refresh' }, () => fireEvent.online(window)),
    {
      ...reads('presses Try again', { type: 'refresh' }, () => press('Try again')),
      when: (flow) => flow.matches('offline') || flow.matches('refused'),
    },
  ],
  always(visit) {
    expect(asked()).toEqual(visit.asked);
    expect(screen.queryByText(/^Found by/)?.textContent).toBe(visit.shown);
    const alert = screen.queryByRole('alert');
    if (visit.advice) expect(alert).toHaveTextContent(visit.advice);
    else expect(alert).toBeNull();
  },
  states: {
    pausing: isWaiting,
    loading: isWaiting,
    shown: (visit) => expect(screen.getByText(nameFor(visit.search))).toBeVisible(),
    refreshing: isReading,
    offline: offersRetry,
    refused: offersRetry,
  },
});
