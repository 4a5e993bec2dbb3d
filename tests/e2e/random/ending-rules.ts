// How a request may end: in its form's toast, in the outbox's, or on the pay page.
import { cancelledToast, slotLostToast } from '#content/booking.ts';
import { formCopy } from '#content/forms.ts';
import { wizardToasts } from '#content/free-sample.ts';
import { followUpToasts, requestWords } from '#content/outbox.ts';
import {
  checkBooked,
  checkCallToast,
  checkSlotLost,
  foundTitle,
  movedTitle,
  noteChangeEnded,
} from './call-rules.ts';
import { formNames, forms, isAmong, isCheckout, type FormName } from './forms.ts';
import type { Screen, Toast } from './in-page/screen.ts';
import type { Facts, Tab } from './memory.ts';
import { must, quote } from './must.ts';
import { callsOf, fromThisOn, isExcused, isStored, isWaiting, wasErased } from './stored.ts';
import { DRAFT_LIFE, ENDING_MS, names } from './time.ts';

/** The form that each of the outbox's toasts is about. */
const outboxNews = new Map<string, FormName>([
  ...(['free-sample', 'contact', 'hiring'] as const).map(
    (form) => [requestWords[form].arrived, form] as const,
  ),
  ...[foundTitle, followUpToasts.cancelled.title, followUpToasts.notBooked.title].map(
    (title) => [title, 'book-call'] as const,
  ),
]);

const triesOf = ({ memory }: Facts, form: FormName) =>
  memory.people.flatMap(({ tries }) => tries).filter((sent) => sent.form === form);

function end(tab: Tab, form: FormName) {
  const sent = tab.open[form]?.sent;
  delete tab.open[form];
  return sent;
}

function checkSuccess(tab: Tab, screen: Screen, form: FormName, toast: Toast, facts: Facts) {
  const { memory, rows, outbox } = facts;
  const sent = end(tab, form) ?? tab.unsure[form];
  delete tab.unsure[form];
  must(sent, 'ending', `${quote(toast.title)} came with no request waiting for it`);
  const isKept = toast.title === wizardToasts['saved for later'].title && isWaiting(outbox, sent);
  must(
    isKept || isStored(rows, sent) || wasErased(facts, sent.person),
    'success',
    `${quote(toast.title)} shows and nothing holds ${quote(sent.answers)}`,
  );
  sent.succeeded = true;
  for (const one of sent.person.tries) one.told = true;
  memory.promised.push(sent);
  delete tab.drafts[form];
  if (form === 'book-call') {
    tab.booked = { sent };
    if (fromThisOn(sent).length === 1) checkBooked(toast.text, sent, facts);
    const call = callsOf(facts.history, sent.person).findLast(({ startsAt }) =>
      names(toast.text, startsAt),
    );
    if (call && /We.ll send you a confirmation email/.test(toast.text))
      memory.emailsPromised.push({
        callId: call.id,
        address: call.email,
        time: call.startsAt,
        at: facts.now,
      });
  }
  if (screen.form?.name === form)
    must(!screen.form.problem && !screen.form.invalid, 'stale', 'the form shows an error');
}

function checkFailure(tab: Tab, screen: Screen, form: FormName, toast: Toast, facts: Facts) {
  const sent = end(tab, form);
  if (!sent || isCheckout(form)) return;
  if (toast.title === slotLostToast().title) {
    delete tab.drafts[form]?.answers.selectedTimeFinnish;
    checkSlotLost(toast, sent, facts);
  }
  const problem = screen.form?.name === form ? screen.form.problem : undefined;
  const isDenied = problem?.includes(formCopy.unreachable) && sent.person.tries.length === 1;
  must(!isDenied || !isStored(facts.rows, sent), 'unknown', `the form says ${quote(problem)}`);
  if (problem ? problem.includes(formCopy.noReply) : isWaiting(facts.outbox, sent)) {
    tab.unsure[form] = sent;
    facts.memory.orphans.push(sent);
  } else for (const one of sent.person.tries) one.told = true;
}

/** It names nobody, since the visitor may be someone else, so it must be true of some request. */
function checkOutboxNews(tab: Tab, screen: Screen, form: FormName, toast: Toast, facts: Facts) {
  const tries = triesOf(facts, form);
  if (toast.title === followUpToasts.notBooked.title) {
    const isTrue = tries.some(
      ({ person }) =>
        callsOf(facts.calls, person).length < person.requests || wasErased(facts, person),
    );
    must(isTrue, 'unknown', `${quote(toast.title)} shows and every call is stored`);
  } else if (form !== 'book-call') {
    const isTrue = tries.some((sent) => isStored(facts.rows, sent));
    must(isTrue, 'success', `${quote(toast.title)} shows and no such request is stored`);
  }
  for (const sent of tries) sent.told ||= !isWaiting(facts.outbox, sent);
  if (tab.unsure[form] && tab.drafts[form]) tab.drafts[form].hasArrived = true;

  // The outbox can deliver a correction before the wizard's own toast has been seen.
  const { sent } = tab.open['free-sample'] ?? {};
  const isAwaited = facts.held.some(({ what, ticket }) => ticket && what.endsWith('sample'));
  if (form === 'free-sample' && sent && !isAwaited && isStored(facts.rows, sent))
    checkSuccess(tab, screen, form, toast, facts);
}

export function checkToasts(tab: Tab, screen: Screen, facts: Facts) {
  for (const toast of screen.toasts.filter(({ id }) => !tab.toastsSeen.has(id))) {
    tab.toastsSeen.add(toast.id);
    checkCallToast(toast, facts);
    // News of the call takes the place of its booking's toast, at once if that reply came late.
    const isNews = toast.title === movedTitle || toast.title === cancelledToast.title;
    if (
      isNews &&
      tab.open['book-call'] &&
      !tab.isChanging &&
      screen.path !== '/booking' &&
      !screen.form?.busy
    )
      checkSuccess(tab, screen, 'book-call', { ...toast, text: screen.card?.heading ?? '' }, facts);
    noteChangeEnded(tab, toast);
    for (const form of formNames) {
      if (isAmong(forms[form].successes, toast)) checkSuccess(tab, screen, form, toast, facts);
      if (isAmong(forms[form].failures, toast)) checkFailure(tab, screen, form, toast, facts);
      if (outboxNews.get(toast.title) === form) checkOutboxNews(tab, screen, form, toast, facts);
    }
  }
  for (const { successes, failures } of Object.values(forms)) {
    const [success, failure] = [successes, failures].map((kind) =>
      screen.toasts.find((toast) => isAmong(kind, toast)),
    );
    must(!(success && failure), 'stale', `${quote(failure?.title)} stands beside a success`);
  }
}

/** Checkout ends on the pay page: in a new tab, which clears the form, or in this one. */
export function notePayPage(tab: Tab, inNewTab: boolean, facts: Facts) {
  const { memory, rows, outbox } = facts;
  const sent = end(tab, 'plan-interest') ?? end(tab, 'payment');
  must(sent, 'ending', 'the pay page opened with no request waiting for it');
  if (inNewTab) delete tab.drafts[sent.form];
  if (sent.form === 'payment') return;
  must(
    isStored(rows, sent) || isWaiting(outbox, sent) || isExcused(sent, facts),
    'answers',
    `checkout opened and nothing holds the enquiry ${quote(sent.answers)}`,
  );
  memory.promised.push(sent);
}

export function checkEndings(
  tab: Tab,
  { form, toasts, load, menu }: Screen,
  { now, memory }: Facts,
) {
  // To a page that is loaded hours later, the request is a stranger's.
  for (const { sent } of Object.values(tab.open)) {
    if (load.at - sent.at <= DRAFT_LIFE || (form?.name === sent.form && form.busy)) continue;
    memory.orphans.push(end(tab, sent.form));
    if (tab.drafts[sent.form]) tab.drafts[sent.form].idleAt ??= load.at;
  }
  if (form && tab.open[form.name] && !form.busy) {
    const asks = form.submit === undefined;
    must(asks || form.invalid || form.problem, 'ending', `the ${form.name} form just stopped`);
    end(tab, form.name);
  }
  for (const [name, { since }] of Object.entries(tab.open))
    must(now - since < ENDING_MS, 'ending', `the ${name} request has had none for a minute`);
  const pending = toasts.find((toast) => isAmong(Object.values(formCopy.toasts), toast));
  const waiting = Object.keys(tab.open) as FormName[];
  must(
    !pending || tab.isChanging || waiting.length > 0,
    'stale',
    `${quote(pending?.title)} shows after the answer`,
  );
  const unseen = waiting.find((name) => name !== form?.name && !isCheckout(name));
  must(
    !unseen || pending || menu,
    'ending',
    `nothing says that the ${unseen} request is still being sent`,
  );
}
