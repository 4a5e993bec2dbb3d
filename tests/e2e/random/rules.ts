// What must hold after every step, in every tab.
import { confirmationCopy } from '#content/booking.ts';
import { cannotTell } from '#content/cannot-tell.ts';
import { wizardToasts } from '#content/free-sample.ts';
import { outboxCopy } from '#content/outbox.ts';
import { checkBooked, checkCard, checkMoves } from './call-rules.ts';
import { checkEndings, checkToasts } from './ending-rules.ts';
import { choices, isAmong, isCheckout } from './forms.ts';
import type { Screen } from './in-page/screen.ts';
import type { Facts, Tab } from './memory.ts';
import { must, quote } from './must.ts';
import { callsOf, isExcused, isStored, isWaiting, rowsOf } from './stored.ts';
import { MINUTE, OUTBOX_LIFE } from './time.ts';

function checkConfirmation(tab: Tab, { card }: Screen, facts: Facts) {
  if (card && tab.drafts['book-call']?.hasArrived) {
    tab.booked = { sent: tab.unsure['book-call'] };
    delete tab.drafts['book-call'];
  }
  const { booked } = tab;
  if (!card) {
    const isGone = ({ status, token }, at, states) =>
      status !== 'booked' || token !== states[0].token;
    const mayGo =
      !booked || booked.idleAt || callsOf(facts.history, booked.sent.person).some(isGone);
    return must(mayGo, 'answers', 'the confirmation of the call has gone');
  }
  must(booked, 'ending', 'a confirmation shows that no toast has announced');
  checkBooked(card.heading, booked.sent, facts);
  const call = facts.history.findLast(({ token }) => token === card.token);
  if (call && card.text.includes(confirmationCopy.email(call.email)))
    facts.memory.emailsPromised.push({ callId: call.id, address: call.email, at: facts.now });
}

function checkAnswers(tab: Tab, { form, load, marks }: Screen, facts: Facts) {
  const stranger = marks.find((mark) => !tab.marks.has(mark));
  must(!stranger, 'forgets', `the answers of ${stranger} show in a tab where they were not typed`);
  const draft = form && tab.drafts[form.name];
  if (!form || !draft) return;
  const isOver = draft.hasArrived || (isCheckout(form.name) && facts.memory.payments > 0);
  if (isOver && !form.values.name && !form.values.email) {
    delete tab.drafts[form.name];
    return;
  }
  if (draft.idleAt) {
    const given = Object.keys(form.values).filter(
      (field) => field !== 'callType' && draft.answers[field],
    );
    if (given.some((field) => !form.values[field] && !choices.includes(field))) {
      delete tab.drafts[form.name];
      return;
    }
    const kept = given.find((field) => form.values[field] && !choices.includes(field));
    must(!kept || load.at < draft.idleAt, 'forgets', `${kept} is back after two idle hours`);
    return;
  }
  for (const [field, shown] of Object.entries(form.values)) {
    const given = draft.answers[field];
    // A time that someone else has taken is cleared, with an error beside it.
    const isKept = choices.includes(field) ? shown || form.invalid : shown === given;
    must(!given || isKept, 'answers', `${field} was ${quote(given)} and is ${quote(shown)}`);
    draft.answers[field] = shown;
  }
}

function checkNotice({ notice, toasts, outbox, sending }: Screen) {
  const isKnown = notice.includes(outboxCopy.sending) || new RegExp(cannotTell('.+')).test(notice);
  must(!notice || isKnown, 'unknown', `the page says ${quote(notice)}`);
  const offersUndo = notice.endsWith(outboxCopy.undo);
  must(
    !offersUndo || !isAmong(toasts, wizardToasts.delivered),
    'stale',
    '"Undo" stands beside a success',
  );
  // An enquiry waits silently, and a form speaks for a request that it is sending again.
  const waiting = outbox
    .map((entry) => JSON.parse(entry))
    .filter(({ form }) => form !== 'plan-interest');
  const isLeft = waiting.some(({ payload }) => !sending.join().includes(payload.submission_id));
  const shows = notice && !offersUndo;
  must(shows || !isLeft, 'ending', 'a request waits on the device with no word of it');
  must(waiting.length > 0 || !shows, 'stale', `${quote(notice)} shows and nothing waits`);
}

/** `isFresh` says that the page has just been shown or turned to, on a line that works. */
export function checkTab(tab: Tab, screen: Screen, isFresh: boolean, facts: Facts) {
  if (screen.place === 'site') {
    checkToasts(tab, screen, facts);
    checkEndings(tab, screen, facts);
    checkAnswers(tab, screen, facts);
    checkNotice(screen);
    if (screen.path === '/book-call') checkConfirmation(tab, screen, facts);
    // A page that is sending a change says so, and reads the call once that has ended.
    checkCard(screen, isFresh && !tab.isChanging, facts);
  }
  if (screen.active) {
    must(facts.memory.payments > 0, 'success', 'the plan is "Active" and nobody has paid');
    facts.memory.sawActive = true;
  }
}

export function checkDatabase(facts: Facts) {
  const { memory, rows, outbox } = facts;
  checkMoves(facts);
  for (const person of memory.people) {
    const { form } = person.tries[0] ?? {};
    if (!form || form === 'payment') continue;
    const own = rowsOf(rows, person, form);
    const calls = callsOf(facts.calls, person);
    const count = (wanted: string) => calls.filter(({ status }) => status === wanted).length;
    // The next try after a cancellation is a new booking.
    const most = Math.max(
      new Set(own.map(({ key }) => key)).size - count('cancelled'),
      count('booked'),
    );
    must(most <= person.requests, 'once', `${person.requests} ${form} request made ${most}`);
    must(
      !person.neverBooked || own.length === 0,
      'forgets',
      'a later visit booked the call afresh',
    );
    const last = person.tries.at(-1);
    const isLate = own.some(({ at }) => at - last.at > OUTBOX_LIFE + MINUTE);
    must(!isLate || last.slept, 'forgets', `the ${form} request was sent after seven days`);
  }
  for (const sent of memory.promised) {
    must(
      isStored(rows, sent) || isWaiting(outbox, sent) || isExcused(sent, facts),
      'answers',
      `nothing holds ${quote(sent.answers)} any longer`,
    );
  }
  must(memory.payments <= memory.secondSubscriptions + 1, 'once', 'the visitor paid twice unasked');
  const paid = rows.filter(({ form }) => form === 'payment').length;
  must(paid === memory.payments, 'once', `${memory.payments} payments made ${paid} records`);
}
