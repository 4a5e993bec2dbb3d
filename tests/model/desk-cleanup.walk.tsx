import { render, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { deskCleanup } from '#machines/desk-cleanup.ts';
import { Cleanup } from '#desk/inbox/cleanup.tsx';
import {
  answerAll,
  expectShown,
  hasNoForm,
  isEnabled,
  outage,
  replies,
  shows,
} from './harness/desk.ts';
import { press } from './harness/hands.ts';
import { walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const where = { search: 'casino' };
const people = [{ name: 'Sam', email: 'sam@example.net' }];
const preview = { leads: 3, calls: 2, waiting: 0, genuine: 0, addresses: 3, people, upTo: '9' };

const yesOf = (visit) => (visit.action === 'erase' ? 'Erase for good' : 'Mark as spam');

const asks = (action, label) =>
  [true, false].map((isFirst) => ({
    says: isFirst ? `presses ${label}` : `presses ${label} again, and an older count answers late`,
    event: { type: 'ask', action, where },
    variant: !isFirst,
    when: (flow) => flow.matches('idle') === isFirst,
    act(visit) {
      press(label);
      answerAll('owner/selection', { ...preview, leads: 1, upTo: '1' });
      Object.assign(visit, { action, counts: visit.counts + 1 });
    },
  }));

const canAnswer = (enabled) => (visit) => isEnabled(yesOf(visit), enabled)();

function endsWith(text) {
  hasNoForm();
  expect(screen.getByText(text)).toHaveFocus();
}

walk(deskCleanup, {
  facts: ({ action }) => action,
  start() {
    render(<Cleanup filters={{ ...where, form: '' }} hasRows />);
    return { counts: 0, spam: [], erase: [] };
  },
  steps: [
    ...asks('spam', 'Mark spam…'),
    ...asks('erase', 'Erase…'),
    replies('three match', 'count', 'owner/selection', preview),
    replies('none match', 'count', 'owner/selection', { ...preview, leads: 0 }),
    outage('count', 'owner/selection'),
    {
      says: 'keeps them',
      event: { type: 'dismiss' },
      variant: true,
      act: () => press('Keep them'),
    },
    {
      says: 'agrees',
      event: { type: 'confirm' },
      twice: (flow) => flow.matches('question.asking'),
      act(visit) {
        press(yesOf(visit));
        visit[visit.action].push({ ...where, upTo: '9' });
      },
    },
    replies('they are marked', 'spam', 'owner/mark', { marked: 3, calls: 2, stopped: 1 }),
    replies('they are erased', 'erase', 'owner/erase', { erased: 4 }, 4),
    outage('spam', 'owner/mark'),
    outage('erase', 'owner/erase'),
  ],
  always(visit, flow) {
    const counted = wire.requests('owner/selection').map(({ url }) => url.search);
    expect(counted).toEqual(Array(visit.counts).fill('?search=casino'));
    expect(wire.bodies('owner/mark')).toEqual(
      visit.spam.map((sent) => ({ status: 'spam', where: sent })),
    );
    expect(wire.bodies('owner/erase')).toEqual(visit.erase.map((sent) => ({ where: sent })));
    expectShown(/host is down/, flow.matches('question.failed') || flow.matches('uncounted'));
  },
  states: {
    idle: hasNoForm,
    'question.counting': canAnswer(false),
    'question.asking': () =>
      expect(screen.getByRole('form')).toHaveAccessibleName(
        /3 leads.*\? From Sam \(sam@example.net\) and 2 other addresses\. 2 upcoming calls will go/,
      ),
    'question.failed': canAnswer(true),
    uncounted: shows(/Nothing was changed/),
    empty: shows('No leads match any more.'),
    marking: canAnswer(false),
    erasing: canAnswer(false),
    marked: () => endsWith('Marked 3 leads as spam, freed 2 calls and stopped 1 delivery.'),
    erased: () => endsWith('Erased 4 records.'),
  },
});
