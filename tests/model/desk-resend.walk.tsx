import { fireEvent, render, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { deskResend } from '#machines/desk-resend.ts';
import { Deliveries } from '#desk/inbox/deliveries.tsx';
import {
  expectShown,
  hasNoForm,
  isEnabled,
  noting,
  outage,
  replies,
  shows,
} from './harness/desk.ts';
import { press } from './harness/hands.ts';
import { walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const id = '1a2b3c4d';
const resend = 'Resend: To your automation';

const retrying = { state: 'pending', attempts: 1, lastError: 'It answered 500.' };
const delivered = { state: 'delivered', attempts: 2, lastError: null };
const dismissed = { state: 'skipped', attempts: 1, lastError: 'You dismissed it.' };

const labels = { pending: 'Retrying', delivered: 'Delivered', skipped: 'Held back' };

const row = (delivery) => <Deliveries leads={[{ id, delivery }]} />;

const isDelivered = (flow) => flow.context.delivery.state === 'delivered';

const sends = (says, type, label, when) => ({
  says,
  event: { type },
  when,
  twice: true,
  act(visit) {
    press(label);
    visit.posts.push({ id, seen: visit.delivery });
  },
});

const ends = (says, effect, route, answer) =>
  noting(replies(says, effect, route, answer), (visit) => (visit.delivery = answer.delivery));

walk(deskResend, {
  input: { id, delivery: retrying },
  facts: ({ delivery }) => delivery.state,
  start: () => ({ page: render(row(retrying)), delivery: retrying, posts: [], dismissals: 0 }),
  steps: [
    sends('presses Resend', 'resend', resend, (flow) => !isDelivered(flow)),
    {
      says: 'presses Resend on what is delivered',
      event: { type: 'resend' },
      when: isDelivered,
      act: () => press(resend),
    },
    { ...sends('agrees', 'confirm', 'Send it again'), twice: false },
    {
      says: 'presses Escape',
      event: { type: 'dismiss' },
      variant: true,
      act: () => fireEvent.keyDown(document.activeElement, { key: 'Escape' }),
    },
    ends('it goes through', 'resend', 'owner/resend', { delivery: delivered }),
    ends('a retry had overtaken it', 'resend', 'owner/resend', {
      delivery: delivered,
      hadArrived: true,
    }),
    ends('the automation refuses it', 'resend', 'owner/resend', { delivery: retrying }),
    { ...outage('resend', 'owner/resend'), variant: true },
    {
      says: 'a retry succeeds',
      event: { type: 'read', delivery: delivered },
      variant: true,
      act: (visit) => visit.page.rerender(row((visit.delivery = { ...delivered }))),
    },
    {
      says: 'dismisses it',
      event: { type: 'give up' },
      variant: true,
      when: (flow) => flow.context.delivery.state === 'pending',
      act(visit) {
        press('Dismiss: To your automation');
        visit.dismissals += 1;
      },
    },
    ends('it is dismissed', 'giveUp', 'owner/dismiss', { delivery: dismissed }),
    outage('giveUp', 'owner/dismiss'),
  ],
  always(visit, flow) {
    expect(wire.bodies('owner/resend')).toEqual(visit.posts);
    expect(wire.requests('owner/dismiss')).toHaveLength(visit.dismissals);
    if (!flow.matches('sending')) shows(labels[visit.delivery.state])();
    if (visit.delivery.state === 'delivered') expectShown(/not go(ne)? through/, false);
    isEnabled(resend, !flow.hasTag('busy'))();
  },
  states: {
    'ready.idle'() {
      hasNoForm();
      expect(screen.getByRole('status')).toBeEmptyDOMElement();
    },
    'ready.sent': shows('It has gone through.'),
    'ready.alreadyArrived': shows(/so it was not sent again/),
    'ready.undelivered': shows('It has not gone through yet.'),
    'ready.failed': shows(/The host is down/),
    asking: shows(/Send a second copy\?/),
    sending: shows('Sending…'),
    givingUp: isEnabled('Dismiss: To your automation', false),
  },
});
