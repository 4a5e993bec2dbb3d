import { fireEvent, screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { freeSamplePayload } from '#domain/forms/free-sample.ts';
import { keepInOutbox, readOutbox } from '#effects/outbox-store.ts';
import { sendEnquiry } from '#features/outbox/flow.ts';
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
import { interruptions, only } from './harness/visit-steps.ts';
import { after, done, walk } from './harness/walk.ts';
import { wire } from './harness/wire.ts';

const DELIVERED = 'The free sample request has reached us';
const LINE = 'Saved on this device, still sending…';
const NOTICE = /has not reached us/;

const sample = freeSamplePayload(
  {
    name: 'Test Pastor',
    email: 'pastor@example.org',
    ministry: 'Faith & Hope',
    videoUrl: 'https://youtu.be/A?t=9',
  },
  stamp,
);
const enquiry = { submission_id: 'id', plan: 'Professional Ministry - $997/month' };

const inPhase = (phase) => (flow) => flow.matches({ delivery: { holding: phase } });
const isStalled = (flow) => inPhase('stalled')(flow) && flow.matches({ notice: 'shown' });
const emailLink = () => screen.getByRole('link', { name: 'Email it instead' });
const at = (state) => `outbox.delivery.holding.${state}`;

function scenario({ name, form, payload, earlierVisit = false }) {
  const leads = [{ form, payload, own: !earlierVisit }];
  const loud = form === 'free-sample';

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
    event: done('flush', { delivered: [], leads }),
    act: () => wire.answer(form, response()),
  });
  const hangs = (state) => ({
    says: '15 s pass with no answer',
    variant: true,
    event: after('patience', at(state)),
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
      event: { type: loud ? 'sample saved' : 'enquiry saved', leads },
      act(visit) {
        if (loud) {
          keepInOutbox(form, payload);
          standIn.send({ type: 'sample saved', leads: readOutbox() });
        } else {
          sendEnquiry(payload).catch(() => {});
          visit.tries += 1;
        }
        Object.assign(visit, { waits: true, quick: 0 });
      },
    },
    tries('the next retry falls due', after('backoff', at('retrying.waiting')), (visit) => {
      visit.elapse([1000, 2000, 4000][visit.quick]);
      visit.quick += 1;
    }),
  ];

  const noticeSteps = [
    tries('presses Try now', { type: 'try now' }, () => press('Try now'), {
      twice: true,
      when: isStalled,
      check: () => expect(button('Trying…')).toHaveFocus(),
    }),
    hangs('stalled.trying'),
    {
      says: 'the try has been seen',
      event: after('moment', at('stalled.tried')),
      act: (visit) => visit.elapse(1000),
    },
    {
      says: 'presses Email it instead',
      variant: true,
      when: inPhase({ stalled: 'waiting' }),
      event: { type: 'email instead' },
      act() {
        // The test's own page must stay where it is.
        addEventListener('click', (event) => event.preventDefault(), { once: true });
        press(emailLink());
      },
    },
    {
      says: 'the mail program has opened',
      event: after('moment', 'outbox.notice.shown.emailing'),
      act: (visit) => visit.elapse(1000),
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
      event: after('secondThoughts', 'outbox.notice.discarded'),
      act: (visit) => visit.elapse(30_000),
    },
  ];

  function expectNotice() {
    expect(Boolean(screen.queryByText(NOTICE))).toBe(loud);
    if (!loud) return;
    const mail = emailLink().href;
    expect(mail).toMatch(/^mailto:[^?]+\?subject=Free%20sample[^&]+&body=[^&]+$/);
    expect(decodeURIComponent(mail.split('body=')[1]).split('\r\n')).toEqual(
      earlierVisit
        ? ['Name: ', 'Email: ', 'Church or ministry: ', 'Link to the video: ']
        : [
            'Name: Test Pastor',
            'Email: pastor@example.org',
            'Church or ministry: Faith & Hope',
            'Link to the video: https://youtu.be/A?t=9',
          ],
    );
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
    ...(earlierVisit ? [] : [...firstVisitSteps, hangs('retrying.sending')]),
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
      done('flush', { delivered: leads, leads: [] }),
      () => wire.answer(form, answers.stored()),
      {
        check: () => expectToast(...(loud ? [DELIVERED] : [])),
      },
    ),
    fails('the connection drops', answers.drop, false),
    fails('the intake answers 500', answers.serverError),
    fails('the intake refuses with 429', () => answers.refusal(429, 'Too many requests')),
    hangs('stalled.sending'),
    ends(
      'it expires during a try',
      done('flush', { delivered: [], leads: [] }),
      () => {
        vi.setSystemTime(Date.now() + 7 * 24 * 3_600_000 + 1000);
        wire.answer(form, answers.drop());
      },
      { variant: true },
    ),
    tries('15 s pass', after('pause', at('stalled.waiting')), (visit) => visit.elapse(15_000)),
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

    // The mail program opens within a second, which nothing else comes before.
    steps: only(
      steps,
      (flow, { says }) =>
        !flow.matches({ notice: { shown: 'emailing' } }) || says.includes('mail program'),
    ),

    always({ waits, tries: count }, flow) {
      expect(wire.bodies(form)).toEqual(Array(count).fill(payload));
      expect(localStorage).toHaveLength(waits ? 1 : 0);
      const emailing = flow.matches({ notice: { shown: 'emailing' } });
      expect(promptsBeforeLeaving()).toBe(waits && loud && !emailing);
      if (shownToast().includes(DELIVERED)) {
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
        expect(document.body.textContent).not.toMatch(
          /still sending|has not reached us|was discarded/,
        ),
      'notice.shown.guarding': () => expect(promptsBeforeLeaving()).toBe(true),
      'notice.shown.emailing': () => expect(promptsBeforeLeaving()).toBe(false),
      'notice.discarded': () => expect(screen.getByText(/was discarded/)).toBeVisible(),
    },
  };
}

walk(
  outbox,
  scenario({ name: 'a sample request', form: 'free-sample', payload: sample }),
  scenario({ name: 'a later visit', form: 'free-sample', payload: sample, earlierVisit: true }),
  scenario({ name: 'a plan enquiry', form: 'plan-interest', payload: enquiry }),
);
