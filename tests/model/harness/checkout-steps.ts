// What the plan dialog's walk and the payment page's have in common.
import { fireEvent, screen } from '@testing-library/react';
import { HttpResponse } from 'msw';
import { expect, onTestFinished, vi } from 'vitest';
import { answers } from '#mocks/answers.ts';
import { expectRequest } from './device.ts';
import { ledger, noteSubmit, noteSuccess, visitRules } from './rules.ts';
import {
  anyId,
  button,
  expectAnswers,
  expectFieldError,
  expectToast,
  field,
  fill,
  press,
  renderInSite,
  shownToast,
  stamp,
} from './site.tsx';
import {
  expectReadOnly,
  interruptions,
  isFirstPost,
  only,
  toldBy,
  troubles,
} from './visit-steps.ts';
import { after, done, failed } from './walk.ts';
import { wire } from './wire.ts';

const CONTINUE = 'Continue to Secure Checkout';
const PAID = 'clerestory:paid:v1:at';
const SESSIONS = 'clerestory:checkout:v1:sessions';
const labels = { name: 'Name', email: 'Email', ministry: 'Church or ministry' };

const url = 'https://pay.example.org/session';

export async function arrive(ui) {
  const visit = { ...ledger(), tabs: [], typed: {}, enquiries: 0, trips: [] };
  vi.spyOn(window, 'open').mockImplementation(() => {
    const tab = { document: document.implementation.createHTMLDocument(), closed: false };
    visit.tabs.push(tab);
    return Object.assign(tab, {
      draft: JSON.parse(sessionStorage.getItem('clerestory:draft:v1:plan')),
      close: () => (tab.closed = true),
      location: { replace: (address) => (tab.address = address) },
    });
  });
  // The test's own page must stay where it is.
  const stay = (event) => {
    if (event.destination.url !== url) return;
    event.preventDefault();
    visit.trips.push(url);
  };
  navigation.addEventListener('navigate', stay);
  onTestFinished(() => navigation.removeEventListener('navigate', stay));
  visit.log = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await renderInSite(ui);
  return visit;
}

const isShown = (flow) => flow.context.entry === 'page' || flow.matches({ dialog: 'open' });
export const isProcessing = (flow) => flow.matches({ request: 'processing' });
const given = (when) => (flow) => isShown(flow) && Boolean(when(flow.context.answers, flow));

const labelled = (typed, names = Object.keys(typed)) =>
  Object.fromEntries(names.map((name) => [labels[name], typed[name] ?? '']));

export const types = (says, typed, when) => ({
  says,
  when: given(when),
  event: { type: 'change', answers: typed },
  act(visit) {
    fill(labelled(typed));
    Object.assign(visit, { typed: { ...visit.typed, ...typed }, enquired: false });
  },
});

export const submitsTooSoon = (says, when, label, toast) => ({
  says,
  when: given(when),
  event: { type: 'submit', stamp },
  act: () => press(CONTINUE),
  check() {
    expectToast(...toast);
    expectFieldError(label, /required|Enter an email/);
    expect(field(label)).toHaveFocus();
  },
});

/** The visitor has closed the form, left it or reloaded, perhaps while it was busy. */
export function callOff(visit, before) {
  if (!isProcessing(before)) return;
  for (const request of wire.requests('create-checkout')) request.open = false;
  visit.calledOff = true;
}

function forgetAnswers(visit) {
  noteSuccess(visit, 'create-checkout');
  Object.assign(visit, { typed: {}, enquired: false });
}

/** `start` counts the requests that a valid submit makes. */
export function checkoutSteps({ complete, start, failure }) {
  const told = toldBy(...failure);
  const proceeds = (says, label, event, more) => ({
    says,
    event,
    act(visit) {
      localStorage.removeItem(PAID);
      press(label);
      noteSubmit(visit);
      Object.assign(visit, { opened: false });
      start(visit);
    },
    ...more,
  });
  const answered = (says, output, response, reason, check) => ({
    says,
    variant: true,
    when: isFirstPost,
    event: done('send', output),
    act: () => wire.answer('create-checkout', response()),
    check(visit) {
      told(visit, reason);
      expect(visit.log).toHaveBeenCalledWith(
        expect.stringContaining('checkout'),
        expect.anything(),
      );
      check?.();
    },
  });
  const fails = (says, response) => answered(says, { kind: 'failed' }, response, /could not reach/);
  const refuses = (status, message, customerEmail) =>
    answered(
      `the function refuses with ${status}`,
      { kind: 'refused', message, fields: {} },
      () => answers.error(status, message, { customerEmail }),
      new RegExp(message),
      () => customerEmail && expectFieldError('Email', customerEmail),
    );
  const warns = (says, event, act) => ({
    says: `the earlier checkout ${says}`,
    variant: true,
    event,
    act(visit) {
      act(visit);
      visit.owed = false;
    },
  });
  const hasStatus = (status) => wire.answer('checkout-status', answers.json({ status }));
  const warned = (warning) => (flow) => flow.matches({ request: { warning } });

  return [
    proceeds(
      'submits',
      CONTINUE,
      { type: 'submit', stamp },
      { twice: true, when: given(complete) },
    ),
    {
      says: 'submits, having paid long ago',
      variant: true,
      twice: true,
      when: given(complete),
      event: { type: 'submit', stamp, hasPaid: true },
      act() {
        localStorage.setItem(PAID, '1');
        press(CONTINUE);
      },
    },
    proceeds(
      'subscribes again',
      'Subscribe again',
      { type: 'subscribe again', stamp },
      { when: warned('paid') },
    ),
    proceeds(
      'goes on anyway',
      'Go on anyway',
      { type: 'subscribe again', stamp },
      { when: warned('unknown') },
    ),
    {
      says: 'submits, having opened a checkout before',
      variant: true,
      when: given(complete),
      event: { type: 'submit', stamp, mayHavePaid: true },
      async act(visit) {
        localStorage.removeItem(PAID);
        localStorage.setItem(SESSIONS, '["cs_earlier"]');
        await expectRequest('checkout-status', () => press(CONTINUE));
        localStorage.removeItem(SESSIONS);
        noteSubmit(visit);
        visit.opened = false;
      },
      check: () =>
        expect(wire.bodies('checkout-status').at(-1)).toEqual({ sessionId: 'cs_earlier' }),
    },
    {
      says: 'the earlier checkout was not paid',
      variant: true,
      event: done('find', false),
      act(visit) {
        hasStatus('unconfirmed');
        start(visit);
      },
    },
    warns('was paid', done('find', true), () => hasStatus('active')),
    warns('cannot be read', failed('find'), () =>
      wire.answer('checkout-status', answers.serverError()),
    ),
    warns('gets no answer', after('timeout', 'checkout.request.processing.checking'), (visit) =>
      visit.elapse(15_000),
    ),
    {
      says: 'pays in another tab',
      variant: true,
      when: (flow) =>
        given(complete)(flow) &&
        isFirstPost(flow) &&
        !flow.matches({ request: { processing: 'opening' } }),
      event: { type: 'paid in another tab' },
      act(visit, before) {
        localStorage.setItem(PAID, String(Date.now()));
        fireEvent(window, new StorageEvent('storage'));
        callOff(visit, before);
        forgetAnswers(visit);
      },
      check: () =>
        expect(Object.keys(sessionStorage).filter((key) => key.includes('draft'))).toEqual([]),
      afterwards: () => localStorage.removeItem(PAID),
    },
    {
      says: 'the function gives an address',
      event: done('send', { kind: 'accepted', result: url }),
      act: () => wire.answer('create-checkout', answers.json({ url })),
    },
    {
      says: 'checkout opens in this tab',
      event: done('go', 'this tab'),
      act(visit) {
        visit.tabs.at(-1)?.close();
        visit.trips.length = 0;
        visit.release('go');
        visit.opened = true;
      },
      check: ({ trips }) => expect(trips).toEqual([url]),
    },
    {
      says: 'Back restores the page',
      event: { type: 'come back' },
      act: () => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
    },
    {
      says: 'the page is still here after 10 s',
      variant: true,
      event: after('navigationTimeout', 'checkout.request.leaving'),
      act: (visit) => visit.elapse(10_000),
    },
    ...troubles({
      endpoint: 'create-checkout',
      sending: 'checkout.request.processing.sending',
      told,
      noReply: /could not reach/,
    }),
    fails('the relay fails', () =>
      HttpResponse.json({ url }, { headers: { 'x-relay-error': 'true' } }),
    ),
    fails('the answer has no url', () => answers.json({ error: 'None' })),
    fails('the url is not a web address', () => answers.json({ url: 'javascript:void 0' })),
    refuses(429, 'Too many requests'),
    refuses(422, 'Check your answers', 'Not this one'),
  ];
}

export const opensInNewTab = {
  says: 'checkout opens in the new tab',
  event: done('go', 'new tab'),
  act(visit) {
    visit.release('go');
    visit.opened = true;
    forgetAnswers(visit);
  },
  check({ tabs }) {
    expect(tabs.at(-1)).toMatchObject({ address: url, closed: false, opener: null });
    expect(Object.keys(sessionStorage).filter((key) => key.includes('draft'))).toEqual([]);
  },
};

/** Opening takes no time, so nothing can come between it and its end. */
export const unlessOpening = (steps) =>
  only(steps, (flow) => !flow.matches({ request: { processing: 'opening' } }));

export const checkoutInterruptions = (onLeave) =>
  unlessOpening(
    interruptions({
      onLeave,
      leave: callOff,
      reloaded(visit, before) {
        callOff(visit, before);
        visit.enquired = false;
      },
    }),
  );

export function expectRequests(visit, fields) {
  for (const { body, headers } of wire.requests('create-checkout')) {
    const ids = { submission_id: anyId, browser_id: wire.bodies('create-checkout')[0].browser_id };
    expect(body).toEqual({ customerEmail: 'Pastor@example.org', ...ids, ...fields });
    expect(body.browser_id).toEqual(anyId);
    expect(headers.get('x-client-info')).toMatch(/^supabase-js/);
  }
  if (visit.calledOff) expect(shownToast()[0]).toBe('Checkout was not opened');
  visit.calledOff = false;
}

export const rules = visitRules({
  endpoint: 'create-checkout',
  succeeded: (visit) => visit.owed && visit.opened,
  typed: (visit) => Object.values(visit.typed),
  working: (_, flow) => isProcessing(flow),
});

export function checkoutStates(names) {
  function busy() {
    expect(button('Processing...')).toHaveAttribute('aria-disabled', 'true');
    expectReadOnly();
  }
  return {
    'request.editing'(visit, flow) {
      if (!isShown(flow)) return;
      expect(button(CONTINUE)).not.toHaveAttribute('aria-disabled');
      expect(screen.getByText(/Paying again starts a second subscription/)).toBeVisible();
      expectAnswers(labelled(visit.typed, names));
    },
    'request.warning'() {
      expect(screen.getByText(/starts a second subscription, at another \$997/)).toBeVisible();
      expect(screen.queryByText(CONTINUE)).toBeNull();
    },
    'request.warning.paid': () => expect(screen.getByText(/has already paid for/)).toBeVisible(),
    'request.warning.unknown': () => expect(screen.getByText(/cannot tell whether/)).toBeVisible(),
    'request.processing.checking': busy,
    'request.processing.enquiring.queueing': busy,
    'request.processing.enquiring.posting': busy,
    'request.processing.sending.posting': busy,
    'request.processing.sending.outcomeUnknown': () =>
      expect(shownToast()).toContain('No answer yet'),
    'request.processing.opening': () => expectToast(),
    'request.leaving': busy,
  };
}
