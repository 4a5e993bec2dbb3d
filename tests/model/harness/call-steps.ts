// What the server and the line do in the walk of a call's link. `visit.call` is the call as the
// page was last told of it, and `visit.asked` is the change that has had no ending yet.
import { expect } from 'vitest';
import { answers } from '#mocks/answers.ts';
import { NOW, slotTaken, submitButton, takenTimes, timeGroup } from './booking-page.tsx';
import {
  answerChange,
  cancelled,
  elsewhere,
  first,
  inWords,
  moved,
  reading,
} from './call-page.tsx';
import { expectToast, shownToast } from './site.tsx';
import { isFirstPost } from './visit-steps.ts';
import { after, done, failed } from './walk.ts';
import { wire } from './wire.ts';

const isMove = ({ context }) => Boolean(context.sent?.to);
const isIdle = ({ context }) => !context.sent;
const isFresh = ({ context }) => !context.sent && !context.answers.selectedDate;
const madeOf = (flow) => (isMove(flow) ? moved : cancelled);

function expectMade({ call }) {
  if (call === cancelled) expectToast('Your call has been cancelled', expect.any(String));
  else expectToast('Your call has been moved', `It is now on ${inWords(call)} (America/Denver).`);
}

const finds = (says, call, when, more) => ({
  says,
  when,
  event: (flow) => done('read', { now: more?.now ?? NOW, call: call?.(flow) }),
  act(visit, before) {
    visit.call = call?.(before);
    if (!more?.sendsAgain) visit.asked = undefined;
    wire.answer('call', call ? reading(visit.call, more?.now) : answers.error(404, 'Unknown'));
  },
  ...more,
});

const hasEnded = ({ context }) => Boolean(context.sent && context.ending);
const isCutOff = ({ context }) => Boolean(context.sent && !context.ending);
const title = (words) => () => expect(shownToast()[0]).toBe(words);

const unread = (says, event, act, when) => ({
  says,
  variant: true,
  when,
  event,
  act,
  check: ({ asked }) => asked && title('We cannot tell whether your change arrived')(),
});

const changeOf = (flow) => (isMove(flow) ? 'moving' : 'cancelling');

const readerOf = (flow) =>
  ['finding', 'resuming'].find((state) => flow.matches(state)) ?? `${changeOf(flow)}.checking`;

export const readings = [
  finds('the call is found', () => first, isIdle),
  finds('the call was cancelled', () => cancelled, isFresh),
  finds('the call has begun', () => first, isFresh, { now: first.startsAt }),
  finds('the link is unknown', undefined, isFresh),
  finds('the change turns out made', madeOf, (flow) => !isIdle(flow), { check: expectMade }),
  finds('the call is as it was', () => first, hasEnded, {
    check: title('Your call was not changed'),
  }),
  finds(
    'it was moved elsewhere',
    () => elsewhere,
    (flow) => hasEnded(flow) && isMove(flow),
    {
      variant: true,
      check: title('This call was changed elsewhere'),
    },
  ),
  finds('the change has not arrived', () => first, isCutOff, { sendsAgain: true }),
  unread('the reading fails', failed('read'), () => wire.answer('call', answers.serverError())),
  unread(
    'the reading takes 15 s',
    (flow) => after('timeout', `manageCall.${readerOf(flow)}`),
    (visit) => visit.elapse(15_000),
    (flow) => isFresh(flow) || (!isIdle(flow) && isFirstPost(flow)),
  ),
];

const refuses = (status, ending, when = () => true) => ({
  says: `the server answers ${status}`,
  variant: status !== 500,
  place: status === 500 ? 'anywhere' : 'here',
  when: (flow) => isFirstPost(flow) && when(flow),
  event: done('send', ending),
  act: (visit) => answerChange(visit, answers.error(status, 'Not now.')),
});

export const replies = [
  {
    says: 'the server makes the change',
    event: (flow) => done('send', { kind: 'accepted', result: { now: NOW, call: madeOf(flow) } }),
    act(visit, before) {
      answerChange(visit, reading(madeOf(before)));
      Object.assign(visit, { call: madeOf(before), asked: undefined });
    },
    check: expectMade,
  },
  {
    says: 'someone else gets the slot',
    variant: true,
    when: (flow) => isMove(flow) && isFirstPost(flow),
    event: done('send', { kind: 'taken' }),
    act(visit) {
      answerChange(visit, slotTaken());
      visit.asked = undefined;
    },
    check() {
      expectToast('That time was just taken', 'Your call keeps its time. Please choose another.');
      if (!submitButton()) return;
      expect(timeGroup()).toHaveFocus();
      expect(takenTimes()).toContain('6:00 AM Taken');
    },
  },
  refuses(500, { kind: 'failed' }),
  refuses(412, { kind: 'failed' }, isMove),
  refuses(429, { kind: 'refused', message: 'Not now.', fields: {} }, isMove),
  {
    says: 'the connection drops',
    variant: true,
    place: 'here',
    event: failed('send'),
    act: (visit) => answerChange(visit, answers.drop()),
  },
  {
    says: '15 s pass with no answer',
    variant: true,
    place: 'here',
    when: (flow) => flow.context.resends !== 1,
    event: (flow) => after('timeout', `manageCall.${changeOf(flow)}.sending.posting`),
    act: (visit) => visit.elapse(15_000),
  },
  {
    says: 'the resend falls due',
    variant: true,
    event: (flow) => after('backoff', `manageCall.${changeOf(flow)}.sending.outcomeUnknown`),
    act(visit, { context }) {
      visit.elapse([1000, 2000][context.resends]);
      visit.posts += 1;
    },
  },
];
