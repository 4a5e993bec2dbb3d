// What must hold at the end of a visit, between what the visitor was told, the database, the
// mailbox and the automation. By then the office's clock has run past every call.
import { isDeepStrictEqual } from 'node:util';
import { visitorWords } from '#server/mail/words.ts';
import type { Facts } from './memory.ts';
import { must, quote } from './must.ts';
import type { Call, Letter } from './records.ts';
import { isExcused, isStored, latestOf } from './stored.ts';
import { DAY, HOUR, inWords, MINUTE, names } from './time.ts';

const isReminder = ({ text }: Letter) => text.includes(visitorWords.reminder.heading);

const invitations = ({ letters }: Facts, { uid }: Call, address: string) =>
  letters.filter(({ to, event }) => to === address && event?.uid === uid);

function checkRequests(facts: Facts) {
  for (const sent of facts.memory.orphans) {
    if (sent.form === 'payment' || isExcused(sent, facts)) continue;
    const request = `the ${sent.form} request ${quote(sent.answers)}`;
    // A booking is only followed up, and an enquiry waits silently.
    if (sent.form !== 'book-call')
      must(isStored(facts.rows, sent), 'outlives', `${request} never arrived`);
    if (sent.form !== 'plan-interest')
      must(sent.told, 'outlives', `nobody was told how ${request} ended`);
  }
}

function checkPromises(facts: Facts) {
  for (const { callId, address, time, at } of facts.memory.emailsPromised) {
    const call = facts.calls.find(({ id }) => id === callId) as Call;
    const isKept = invitations(facts, call, address).some(
      ({ event, at: sentAt }) =>
        event?.isOn &&
        (facts.hadOutage || (sentAt <= at + MINUTE && event.startsAt === (time ?? event.startsAt))),
    );
    // An email that had to wait is rightly dropped once it is no longer true.
    const isOvertaken = facts.hadOutage && (call.status !== 'booked' || call.email !== address);
    must(isKept || isOvertaken, 'promise', `${address} got no confirmation`);
  }
}

function checkLetter(letter: Letter, facts: Facts) {
  const { to, subject, text, event, call } = letter;
  const fault = (words: string) => `${quote(subject)} to ${to} ${words}`;
  if (isReminder(letter) || event?.isOn) {
    must(
      call?.status === 'booked' && call.email === to,
      'letter',
      fault('is about no call of theirs'),
    );
    const isRight = names(text, call.startsAt) && (!event || event.startsAt === call.startsAt);
    must(isRight, 'letter', fault(`is about a call on ${inWords(call.startsAt)}`));
    must(letter.link?.endsWith(call.token), 'letter', fault('has no link that works'));
  }
  if (!event || !call) return;
  const all = invitations(facts, call, to);
  const previous = all[all.indexOf(letter) - 1]?.event;
  if (previous)
    must(event.sequence > previous.sequence, 'letter', fault('would be ignored by a calendar'));
  else
    must(
      !text.includes(visitorWords.confirmation.changed.lead),
      'letter',
      fault('replaces nothing'),
    );
  if (event.isOn) return;
  must(
    call.status !== 'booked' || call.email !== to,
    'letter',
    fault('cancels a call that stands'),
  );
  const tells = call.email !== to && [call.email, call.token].some((word) => text.includes(word));
  must(!tells, 'letter', fault('tells of the new address'));
}

/** Nothing can be sent about a call that has been erased, or to someone who was never written to. */
function checkInvitations(call: Call, facts: Facts) {
  const states = facts.history.filter(({ id }) => id === call.id);
  for (const address of new Set(states.map(({ email }) => email))) {
    const last = invitations(facts, call, address).at(-1);
    if (!last?.event) continue;
    const { isOn, startsAt } = last.event;
    const stands = call.status === 'booked' && call.email === address;
    must(
      stands ? isOn && startsAt === call.startsAt : !isOn,
      'invitation',
      `${address} holds ${isOn ? inWords(startsAt) : 'a cancellation'}, and their call is ${stands ? `on ${inWords(call.startsAt)}` : 'off'}`,
    );
    if (!stands) continue;
    must(last.at < call.startsAt, 'invitation', `${address} got it after the call`);
    const reminders = facts.letters.filter((one) => isReminder(one) && one.call?.id === call.id);
    const since = reminders.filter(({ to, at }) => to === address && at >= last.at);
    const isDue = last.at < call.startsAt - DAY;
    const isOnTime = since.every(({ at }) => Math.abs(call.startsAt - DAY - at) < HOUR);
    must(
      isDue ? since.length === 1 && isOnTime : since.length <= 1,
      'reminder',
      `${address} got ${quote(since.map(({ at }) => inWords(at)))} for ${inWords(call.startsAt)}`,
    );
  }
}

function checkThanks({ rows, letters }: Facts) {
  const plain = letters.filter((letter) => !letter.event && !isReminder(letter));
  const textsTo = (address: string) =>
    plain.filter(({ to }) => to === address).map(({ text }) => text);
  for (const { answers } of latestOf(rows.filter(({ form }) => form === 'free-sample'))) {
    if (answers.suspected_spam || answers.email.includes('+')) continue;
    const receipts = textsTo(answers.email).filter((text) =>
      text.includes(visitorWords.receipt.heading),
    );
    must(receipts.length > 0, 'promise', `${answers.email} got no receipt`);
  }
  const buyers = rows.filter(({ form }) => form === 'payment').map(({ answers }) => answers.email);
  for (const buyer of buyers) {
    const payments = buyers.filter((other) => other === buyer).length;
    const welcomes = textsTo(buyer);
    must(
      welcomes.length === payments,
      'promise',
      `${payments} payments got ${welcomes.length} emails`,
    );
    must(
      payments < 2 || welcomes[0] !== welcomes[1],
      'letter',
      'a second payment reads as the first',
    );
  }
}

function checkAutomation({ rows, everStored, calls, forwards }: Facts) {
  for (const { id, answers } of forwards) {
    const isAsStored = isDeepStrictEqual(everStored.get(id)?.answers, answers);
    must(isAsStored, 'automation', `it got ${quote(answers)}, which was not stored`);
  }
  for (const { id, form } of rows) {
    const times = forwards.filter((forward) => forward.id === id).length;
    must(times === 1, 'automation', `it got a ${form} lead ${times} times`);
  }
  for (const call of calls.filter(({ status }) => status !== 'erased')) {
    const {
      event,
      starts_at,
      startsAt = starts_at,
    } = forwards.findLast(({ id }) => everStored.get(id)?.callId === call.id)?.answers ?? {};
    must(
      call.status === 'cancelled'
        ? event === 'call_cancelled'
        : Date.parse(startsAt) === call.startsAt,
      'automation',
      `it last heard ${event ?? 'of a booking'} for ${startsAt}, and the call is ${call.status} for ${new Date(call.startsAt).toISOString()}`,
    );
  }
}

export function checkStory(facts: Facts) {
  checkRequests(facts);
  checkPromises(facts);
  for (const letter of facts.letters) checkLetter(letter, facts);
  for (const call of facts.calls) if (call.status !== 'erased') checkInvitations(call, facts);
  checkThanks(facts);
  checkAutomation(facts);
}
