import { fireEvent, render, screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { deskChange } from '#machines/desk-change.ts';
import { answers } from '#mocks/answers.ts';
import { Call } from '../../tools/desk/diary/call.tsx';
import { Deliveries } from '../../tools/desk/inbox/lead-parts.tsx';
import { button, press } from './harness/hands.ts';
import { done, failed, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const id = '1a2b3c4d';

const lead = { id, delivery: { state: 'failed', lastError: 'It answered 410.' } };
const call = { id, name: 'Ann', startsAt: '2027-01-11T08:00:00Z', timezone: 'America/Denver' };

const resend = 'Resend: To your automation';
const cancel = 'Cancel the call with Ann';

const sends = (label, when) => ({
  says: `presses ${label}`,
  event: { type: 'send', request: {} },
  when,
  twice: true,
  act(visit) {
    press(label);
    visit.posts += 1;
  },
});

const endings = (route, answer) => [
  {
    says: 'it is done',
    event: done('change', answer),
    act: () => wire.answer(route, answers.json(answer)),
  },
  {
    says: 'the server cannot be reached',
    event: failed('change'),
    act: () => wire.answer(route, answers.refusal(502, 'The host cannot be reached.')),
  },
];

const posted = (route) => (visit, flow) => {
  expect(wire.bodies(route)).toEqual(Array(visit.posts).fill({ id }));
  const hasFailed = flow.matches('failed') || flow.matches('asking.failed');
  expect(screen.queryByText(/The host cannot be reached/) !== null).toBe(hasFailed);
};

const isBusy = (label, busy) => () =>
  expect(button(label)).toHaveAttribute('aria-disabled', String(busy));

function isClosed(visit) {
  expect(screen.queryByRole('form')).toBeNull();
  if (visit.hasAsked) expect(button(cancel)).toHaveFocus();
}

walk(
  deskChange,
  {
    name: 'resending',
    start() {
      render(<Deliveries leads={[lead]} />);
      return { posts: 0 };
    },
    steps: [sends(resend), ...endings('owner/resend', { delivery: { state: 'delivered' } })],
    always: posted('owner/resend'),
    states: {
      idle: isBusy(resend, false),
      sending: isBusy(resend, true),
      failed: isBusy(resend, false),
      done: () => expect(screen.getByText('Sent again.')).toBeVisible(),
    },
  },
  {
    name: 'cancelling a call',
    start() {
      const onChanged = vi.fn();
      render(<Call call={call} onChanged={onChanged} />);
      return { posts: 0, onChanged };
    },
    steps: [
      {
        says: 'presses Cancel',
        event: { type: 'ask' },
        twice: true,
        act(visit) {
          press(cancel);
          visit.hasAsked = true;
        },
        check: () => expect(screen.getByRole('form')).toHaveFocus(),
      },
      { says: 'keeps the call', event: { type: 'dismiss' }, act: () => press('Keep it') },
      {
        says: 'presses Escape',
        event: { type: 'dismiss' },
        variant: true,
        act: () => fireEvent.keyDown(document.activeElement, { key: 'Escape' }),
      },
      sends('Cancel the call', (flow) => flow.matches('asking')),
      ...endings('owner/calls/cancel', { call }),
    ],
    always: posted('owner/calls/cancel'),
    states: {
      idle: isClosed,
      'asking.open': isBusy('Cancel the call', false),
      'asking.sending': isBusy('Cancel the call', true),
      'asking.failed': isBusy('Cancel the call', false),
      done(visit) {
        isClosed(visit);
        expect(visit.onChanged).toHaveBeenLastCalledWith(call);
      },
    },
  },
);
