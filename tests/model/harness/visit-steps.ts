// The steps that every form's walk shares: what a hurried visitor does, and what a poor line does.
import { screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { answers } from '#mocks/answers.ts';
import { emptyOutbox, payloadsIn } from './device.ts';
import { press } from './hands.ts';
import { expectEmailAndPhoneOffered, expectToast, HERE, reload } from './site.tsx';
import { after, done, failed } from './walk.ts';
import { wire } from './wire.ts';

const isOpen = (flow) => flow.matches({ dialog: 'open' });
const isAway = () => expect(screen.getByText('Another page')).toBeInTheDocument();

export const followLink = () => press(document.querySelector('footer a[href="/team"]'));

/** The same steps, possible only where `when` holds too. */
export const only = (steps, when) =>
  steps.map((step) => ({
    ...step,
    when: (flow) => step.when?.(flow) !== false && when(flow, step),
  }));

/** Leaving, returning and reloading. `onLeave` is the event that the machine hears of leaving. */
export const interruptions = ({ onLeave, leave, reloaded, ...reloading } = {}) => [
  {
    says: 'follows a link',
    variant: true,
    moves: true,
    when: (flow) => !isOpen(flow),
    event: onLeave,
    act(visit, before) {
      followLink();
      leave?.(visit, before);
    },
    check: isAway,
  },
  {
    says: 'comes Back',
    variant: true,
    moves: true,
    place: 'away',
    when: (flow) => !isOpen(flow),
    act: () => history.back(),
    check() {
      expect(location.pathname).toBe(HERE);
      expect(screen.queryByText('Another page')).toBeNull();
    },
  },
  {
    says: 'reloads',
    variant: true,
    reloads: true,
    place: 'anywhere',
    event: ({ context: { answers: given, attempt, sent, confirmed } }) => ({
      type: 'restore',
      draft: { answers: given, attempt, sent, confirmed },
    }),
    async act(visit, before) {
      visit.actor = undefined;
      visit.resends = 0;
      reloaded?.(visit, before);
      await reload();
    },
    ...reloading,
  },
];

export function dialogSteps(opener, { closed, opens } = {}) {
  const closes = (says, gesture) => ({
    says,
    variant: true,
    place: 'anywhere',
    when: isOpen,
    event: { type: 'close' },
    act(visit, before) {
      visit.path = location.pathname;
      gesture();
      closed?.(visit, before);
    },
    check: (visit) => expect(location.pathname, 'the page stays').toBe(visit.path),
  });
  return [
    {
      says: 'opens',
      twice: true,
      when: (flow) => !isOpen(flow) && opens?.(flow) !== false,
      event: { type: 'open' },
      act: () => press(screen.getByText(opener)),
    },
    closes('closes', () => press('Close')),
    closes('presses Back', () => history.back()),
  ];
}

export const dialogStates = {
  'dialog.open'() {
    expect(screen.getByRole('dialog')).toContainElement(document.activeElement);
    expect(history.state.layer, 'Back would close it').toBe(true);
  },
  'dialog.closed'() {
    expect(document.querySelector('[role=dialog]')).toBeNull();
    expect(history.state.layer, 'Back would do nothing').toBeUndefined();
  },
};

/** Until `visit.unblock()`, the browser refuses to store keys of one kind. */
export function blockStorage(visit, kind) {
  const { setItem } = Storage.prototype;
  const spy = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, value) {
    if (key.includes(kind)) throw new DOMException('Blocked', 'SecurityError');
    setItem.call(this, key, value);
  });
  visit.unblock = () => spy.mockRestore();
}

export const isFirstPost = ({ context }) => context.resends === 0;

/** The facts of a request that tell its states apart. */
export const requestFacts = ({ sent, resends, ending }) => [
  sent ? resends : 0,
  Boolean(ending && ending.kind !== 'accepted'),
];

/**
 * Every way that a post can go wrong. `sending` is the id of that state, `told` checks the
 * message of a failure, and `resends` is how often the form tries again by itself. `waiting`
 * names the request in the outbox's notice, for a form that hands it over after that.
 */
export function troubles({
  endpoint,
  sending,
  told,
  resends = 2,
  noReply = /^We cannot tell whether this arrived\. It is safe/,
  waiting,
}) {
  function gaveUp(visit) {
    told(visit, noReply);
    if (!waiting) return;
    expect(payloadsIn('outbox')).toEqual(wire.bodies(endpoint).slice(-1));
    expect(screen.getByText(`We cannot tell whether ${waiting} arrived.`)).toBeVisible();
  }
  const afterwards = waiting && emptyOutbox;
  const silence = (says, event, act, when) => ({
    says,
    variant: true,
    when,
    event,
    act,
    check(visit) {
      if (visit.resends < resends) expectToast('No answer yet', expect.any(String));
      else gaveUp(visit);
    },
    afterwards,
  });
  const fails = (says, response) => ({
    says,
    variant: true,
    when: isFirstPost,
    event: done('send', { kind: 'failed' }),
    act: () => wire.answer(endpoint, response()),
    check: (visit) => told(visit, /could not reach our server\. Your/),
  });
  return [
    silence('the connection drops', failed('send'), () => wire.answer(endpoint, answers.drop())),
    silence(
      '15 s pass with no answer',
      after('timeout', `${sending}.posting`),
      (visit) => {
        wire.abandon(endpoint);
        visit.elapse(15_000);
      },
      ({ context }) => context.resends !== 1,
    ),
    {
      says: 'the resend falls due',
      variant: true,
      event: after('backoff', `${sending}.outcomeUnknown`),
      act(visit) {
        visit.elapse([1000, 2000][visit.resends]);
        visit.resends += 1;
        visit.posts += 1;
      },
    },
    // Checkout's own 502 is worded for the visitor.
    ...(endpoint === 'create-checkout'
      ? []
      : [
          silence(
            'a gateway times out',
            failed('send'),
            () => wire.answer(endpoint, answers.error(504, 'Timeout')),
            isFirstPost,
          ),
        ]),
    { ...fails('the server answers 500', answers.serverError), variant: false },
    fails('the host answers with its own page', answers.sitePage),
    ...(waiting
      ? [
          fails('the intake answers {}', () => answers.json({})),
          {
            ...fails('a resend meets a 500', answers.serverError),
            when: ({ context }) => context.resends === 1,
            check: gaveUp,
            afterwards,
          },
        ]
      : []),
  ];
}

/** A failure is a toast wherever the visitor is, and a reason in the form when that is on show. */
export const toldBy = (...toast) =>
  function told(_, reason) {
    expectToast(...toast);
    if (document.querySelector('form')) expectEmailAndPhoneOffered(reason);
  };

export const refuses = (endpoint, status, message, fields, check) => ({
  says: `the server refuses with ${status} ${Object.keys(fields).join()}`.trim(),
  variant: true,
  when: isFirstPost,
  event: done('send', { kind: 'refused', message, fields }),
  act: () => wire.answer(endpoint, answers.error(status, message, fields)),
  check,
});

export function expectReadOnly() {
  const fields = [
    ...document.querySelectorAll(
      'form :is(textarea, input:not([type=radio], [type=checkbox], [name=trap]))',
    ),
  ];
  expect(fields.filter(({ readOnly }) => !readOnly).map(({ name }) => name)).toEqual([]);
}
