import { fireEvent, screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { freeSamplePayload } from '#domain/forms/free-sample.ts';
import { keepInOutbox } from '#effects/outbox-store.ts';
import { queueEnquiry } from '#features/outbox/flow.ts';
import { outbox as standIn } from '#features/outbox/outbox.ts';
import { outbox } from '#machines/outbox.ts';
import { answers } from '#mocks/answers.ts';
import {
  button,
  expectToast,
  press,
  promptsBeforeLeaving,
  renderInSite,
  shownToast,
  stamp,
} from './harness/site.tsx';
import { interruptions } from './harness/visit-steps.ts';
import { after, done, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const LINE = 'Saved on this device, still sending…';
const NOTICE = /^We cannot tell whether .* arrived\.$/;

const sample = freeSamplePayload(
  {
    name: 'Test Pastor',
    email: 'pastor@example.org',
    ministry: 'Faith & Hope',
    videoUrl: 'https://youtu.be/A?t=9',
  },
  stamp,
);
const message = {
  submission_id: 'id',
  name: 'Test Pastor',
  phone: '',
  email: 'pastor@example.org',
  message: 'One\nTwo',
};
const enquiry = { submission_id: 'id', plan: 'Professional Ministry - $997/month' };

const inPhase = (phase) => (flow) => flow.matches({ delivery: { holding: phase } });
const isStalled = (flow) => inPhase('stalled')(flow) && flow.matches({ notice: 'shown' });
const emailLink = () => screen.getByRole('link', { name: 'Email it instead' });
const at = (state) => `outbox.delivery.holding.${state}`;

function scenario({ name, form, payload, saved, notice, mail, delivered, earlierVisit = false }) {
  const leads = [{ form, payload, own: !earlierVisit }];
  const loud = Boolean(notice);
  const prompts = form === 'free-sample';

  const tries = (says, event, gesture, more) => ({
    says,
    event,
    act(visit) {
      gesture(visit);
      visit.tries += 1;
    },
    ...more,
  });
  const fails = (says, response, variant = true) => ({
    says,
    variant,
    event: done('flush', { leads }),
    act: () => wire.answer(form, response()),
  });
  const hangs = (state) => ({
    says: '15 s pass with no answer',
    variant: true,
    event: after('timeout', at(state)),
    act: (visit) => visit.elapse(15_000),
  });
  const ends = (says, event, gesture, more) => ({
    says,
    event,
    act(visit) {
      gesture(visit);
      visit.waits = false;
    },
    ...more,
  });

  const firstVisitSteps = [
    {
      says: 'a request is saved',
      when: (flow) => flow.matches({ delivery: 'empty' }),
      event: { type: saved, leads },
      act(visit) {
        if (loud) {
          keepInOutbox(form, payload);
          standIn.send({ type: saved });
        } else {
          queueEnquiry(payload).catch(() => {});
          visit.tries += 1;
        }
        Object.assign(visit, { waits: true, quick: 0 });
      },
    },
    hangs('retrying.sending'),
  ];

  const quickRetry = tries(
    'the next retry falls due',
    after('backoff', at('retrying.waiting')),
    (visit) => {
      visit.elapse([1000, 2000, 4000][visit.quick]);
      visit.quick += 1;
    },
  );

  const noticeSteps = [
    tries('presses Try now', { type: 'try now' }, () => press('Try now'), {
      twice: true,
      when: isStalled,
      check: () => expect(button('Trying…')).toHaveFocus(),
    }),
    hangs('stalled.trying'),
    {
      says: 'the try has been seen',
      event: after('minimumDisplay', at('stalled.tried')),
      act: (visit) => visit.elapse(1000),
    },
    {
      says: 'another tab starts a request',
      variant: true,
      when: (flow) => flow.matches({ notice: 'discarded' }),
      event: { type: 'request started', leads: [] },
      act: () =>
        dispatchEvent(
          new StorageEvent('storage', { key: 'clerestory:sending:v1:new', newValue: '{}' }),
        ),
    },
    ends('presses Discard', { type: 'discard' }, () => press('Discard'), {
      twice: true,
      when: isStalled,
      check() {
        expect(button('Undo')).toHaveFocus();
        expectToast();
      },
    }),
    tries('presses Undo', { type: 'undo' }, (visit) => {
      press('Undo');
      visit.waits = true;
    }),
    {
      says: '30 s pass',
      event: after('undoTimeout', 'outbox.notice.discarded'),
      act: (visit) => visit.elapse(30_000),
    },
  ];

  function expectNotice() {
    expect(screen.queryByText(NOTICE)?.textContent).toBe(notice);
    if (!loud) return;
    const { href } = emailLink();
    expect(href).toMatch(/^mailto:[^?]+\?subject=[^&]+&body=[^&]+$/);
    expect(decodeURIComponent(href.split('subject=')[1]).split(/&body=|\r\n/)).toEqual(mail);
  }
  function expectLine() {
    expect(Boolean(screen.queryByText(LINE))).toBe(loud);
    expect(screen.queryByText(NOTICE)).toBeNull();
  }
  const canTry = () => loud && expect(button('Try now')).toHaveAttribute('aria-disabled', 'false');
  const isTrying = () => expect(button('Trying…')).toHaveAttribute('aria-disabled', 'true');

  const [leaves, , reloads] = interruptions({
    event: undefined,
    input: ({ context }) => ({ leads: context.leads }),
    reloaded: (visit) => (visit.tries += visit.waits ? 1 : 0),
  });

  const steps = [
    ...(earlierVisit ? [] : firstVisitSteps),
    ...(earlierVisit || saved === 'handed over' ? [] : [quickRetry]),
    ...(loud ? noticeSteps : []),
    tries(
      'another tab saves one',
      { type: 'storage changed', leads },
      (visit) => {
        keepInOutbox(form, payload, { savedAt: Date.now(), own: !earlierVisit });
        dispatchEvent(new StorageEvent('storage'));
        visit.waits = true;
      },
      { variant: true, when: (flow) => flow.matches({ delivery: 'empty' }) },
    ),
    ends(
      'the intake stores it',
      { type: 'settled', leads: [] },
      () => wire.answer(form, answers.stored()),
      {
        place: 'anywhere',
        when: (flow) => flow.hasTag('sending'),
        check: () => expectToast(...(loud ? [delivered] : [])),
      },
    ),
    fails('the connection drops', answers.drop, false),
    fails('the intake answers 500', answers.serverError),
    fails('the intake refuses with 429', () => answers.error(429, 'Too many requests')),
    hangs('stalled.sending'),
    ends(
      'it expires during a try',
      done('flush', { leads: [] }),
      () => {
        vi.setSystemTime(Date.now() + 7 * 24 * 3_600_000 + 1000);
        wire.answer(form, answers.drop());
      },
      { variant: true },
    ),
    tries('15 s pass', after('retryInterval', at('stalled.waiting')), (visit) =>
      visit.elapse(15_000),
    ),
    tries('the connection returns', { type: 'back in touch' }, () => fireEvent.online(window), {
      variant: true,
    }),
    tries(
      'the tab gets focus',
      { type: 'back in touch' },
      () => dispatchEvent(new Event('focus')),
      { variant: true },
    ),
    ends(
      'another tab delivers it',
      { type: 'storage changed', leads: [] },
      () => {
        localStorage.clear();
        dispatchEvent(new StorageEvent('storage'));
      },
      { variant: true, when: inPhase({ stalled: 'waiting' }) },
    ),
    // The notice is the shell's, so it is the same on the next page.
    { ...leaves, moves: false, when: inPhase({ stalled: 'waiting' }) },
    reloads,
  ];

  return {
    name,
    input: { leads: earlierVisit ? leads : [] },
    facts: (context) => [context.leads.length, context.retries],

    async start(probe) {
      if (earlierVisit) {
        keepInOutbox(form, payload);
        sessionStorage.clear();
      }
      await renderInSite(<h1>A page</h1>);
      await expect.poll(() => probe.actor, { timeout: 20_000, interval: 10 }).toBeDefined();
      return { waits: earlierVisit, tries: earlierVisit ? 1 : 0 };
    },

    steps,

    always({ waits, tries: count }) {
      expect(wire.bodies(form)).toEqual(Array(count).fill(payload));
      expect(localStorage).toHaveLength(waits ? 1 : 0);
      expect(promptsBeforeLeaving()).toBe(waits && prompts);
      if (shownToast().includes(delivered)) {
        expect(
          wire.requests(form).some(({ stored }) => stored),
          'success needs a stored lead',
        ).toBe(true);
      }
    },

    states: {
      'delivery.empty': ({ waits }) => expect(waits).toBe(false),
      'delivery.holding.retrying.waiting'(visit) {
        expect(visit.quick).toBeLessThan(3);
        expectLine();
      },
      'delivery.holding.retrying.sending': expectLine,
      'delivery.holding.stalled': expectNotice,
      'delivery.holding.stalled.waiting': canTry,
      'delivery.holding.stalled.sending': canTry,
      'delivery.holding.stalled.trying': isTrying,
      'delivery.holding.stalled.tried': isTrying,
      'notice.hidden': () =>
        expect(document.body.textContent).not.toMatch(/still sending|cannot tell/),
      'notice.shown': () => expect(document.body.textContent).toMatch(/still sending|cannot tell/),
      'notice.discarded': () =>
        expect(screen.getByText(`This device has stopped trying. ${notice}`)).toBeVisible(),
      'leaving.free': () => expect(promptsBeforeLeaving()).toBe(false),
      'leaving.prompted': () => expect(promptsBeforeLeaving()).toBe(true),
    },
  };
}

const sampleRequest = {
  form: 'free-sample',
  payload: sample,
  saved: 'sample saved',
  delivered: 'The free sample request has reached us',
};

walk(
  outbox,
  scenario({
    ...sampleRequest,
    name: 'a sample request',
    notice: 'We cannot tell whether your free sample request arrived.',
    mail: [
      'Free sample edit request',
      'Name: Test Pastor',
      'Email: pastor@example.org',
      'Church or ministry: Faith & Hope',
      'Link to the video: https://youtu.be/A?t=9',
    ],
  }),
  scenario({
    ...sampleRequest,
    name: 'a later visit',
    earlierVisit: true,
    notice: 'We cannot tell whether a free sample request from this device arrived.',
    mail: [
      'Free sample edit request',
      'Name: ',
      'Email: ',
      'Church or ministry: ',
      'Link to the video: ',
    ],
  }),
  scenario({
    name: 'a message',
    form: 'contact',
    payload: message,
    saved: 'handed over',
    notice: 'We cannot tell whether your message arrived.',
    mail: [
      'A message',
      'Name: Test Pastor',
      'Email: pastor@example.org',
      'Phone: ',
      'Message: One',
      'Two',
    ],
    delivered: 'The message has reached us',
  }),
  scenario({
    name: 'a plan enquiry',
    form: 'plan-interest',
    payload: enquiry,
    saved: 'enquiry saved',
  }),
);
