import { render } from '@testing-library/react';
import { expect } from 'vitest';
import { deskHours } from '#machines/desk-hours.ts';
import { TimeOff } from '#desk/diary/time-off.tsx';
import { expectShown, hasNoForm, isEnabled, outage, replies, shows } from './harness/desk.ts';
import { button, fill, press } from './harness/hands.ts';
import { walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const reopen = /^Reopen Wed, Jan 6/;

function start() {
  render(<TimeOff closedDates={['2027-01-06']} blocks={[]} collisions={[]} />);
  return { posts: [] };
}

const sends = (label, type, change, prepare = () => {}) => ({
  says: `presses ${label}`,
  event: { type, change },
  twice: (flow) => flow.matches('idle') || flow.matches('editing.open'),
  act(visit) {
    prepare();
    press(button(label));
    visit.posts.push(change);
  },
});

const endings = [replies('it is saved', 'save', 'owner/hours', {}), outage('save', 'owner/hours')];

function always(visit, flow) {
  expect(wire.bodies('owner/hours')).toEqual(visit.posts);
  expectShown(/host is down/, flow.matches('editing.failed') || flow.matches('stillClosed'));
}

walk(
  deskHours,
  {
    name: 'adding time off',
    start,
    steps: [
      { says: 'opens the form', event: { type: 'edit' }, act: () => press('Add time off') },
      { says: 'closes it', event: { type: 'dismiss' }, act: () => press('Never mind') },
      sends('Close this time', 'save', { close: '2027-02-02 to 2027-02-02' }, () =>
        fill({ 'First day': '2027-02-02' }),
      ),
      ...endings,
    ],
    always,
    states: {
      idle: hasNoForm,
      'editing.open': isEnabled('Close this time', true),
      'editing.failed': isEnabled('Close this time', true),
      saving: isEnabled('Close this time', false),
      saved: shows('Saved.'),
    },
  },
  {
    name: 'reopening a day',
    start,
    steps: [sends(reopen, 'reopen', { reopen: '2027-01-06 to 2027-01-06' }), ...endings],
    always,
    states: {
      reopening: isEnabled(reopen, false),
      stillClosed: isEnabled(reopen, true),
      reopened: isEnabled(reopen, false),
    },
  },
);
