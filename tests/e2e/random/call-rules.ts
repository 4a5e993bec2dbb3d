// What a page may say of a call, on its confirmation and behind its link.
import { bookingToasts, cancelledToast, confirmationCopy, movedToast } from '#content/booking.ts';
import { manageCopy, manageToasts, noCallCopy } from '#content/manage-call.ts';
import { followUpToasts } from '#content/outbox.ts';
import type { Screen, Toast } from './in-page/screen.ts';
import type { Facts, Tab, Try } from './memory.ts';
import { must, quote } from './must.ts';
import type { Call } from './records.ts';
import { callsOf, fromThisOn, isStored, wasChanged } from './stored.ts';
import { inWords, names } from './time.ts';

export const movedTitle = movedToast('', '', '').title;

export const foundTitle = followUpToasts.booked('', '', '').title;

const describe = (calls: Call[]) =>
  quote(calls.map(({ status, startsAt }) => `${status}, ${inWords(startsAt)}`));

/** The page cannot know of a move whose own reply has not come, in whichever tab that was. */
const mayHaveMoved = (sent: Try, facts: Facts) =>
  (fromThisOn(sent).length > 1 && !sent.person.tries.at(-1)?.succeeded) ||
  wasChanged(facts, sent.person);

export function checkBooked(text: string, sent: Try, facts: Facts) {
  const calls = callsOf(mayHaveMoved(sent, facts) ? facts.history : facts.calls, sent.person);
  must(
    calls.some(({ status, startsAt }) => status === 'booked' && names(text, startsAt)),
    'success',
    `the page says ${quote(text)} and the database holds ${describe(calls)}`,
  );
}

export function checkSlotLost({ text }: Toast, sent: Try, facts: Facts) {
  if (sent.person.requests > 1) return;
  const isOwn = isStored(facts.rows, sent) && !mayHaveMoved(sent, facts);
  must(!isOwn, 'once', "the visitor's own slot is called taken");
  const [call] = callsOf(facts.calls, sent.person);
  if (call?.status === 'booked' && call.at < sent.at)
    must(names(text, call.startsAt), 'call', `${quote(text)} leaves out ${describe([call])}`);
}

export function noteChange(tab: Tab, control: string) {
  if (tab.screen.path === '/booking' && ['submit', manageCopy.question.yes].includes(control))
    tab.isChanging = true;
}

export function noteChangeEnded(tab: Tab, { title }: Toast) {
  const endings = [movedToast('', '', ''), cancelledToast, ...Object.values(manageToasts)];
  // A change that could not be checked is taken up again once the server answers.
  if (title === manageToasts.unconfirmed.title) return;
  if (endings.some((ending) => ending.title === title)) tab.isChanging = false;
}

export function checkCallToast({ title, text }: Toast, { history, memory }: Facts) {
  const own = memory.people.flatMap((person) => callsOf(history, person));
  const isNamed = own.some(({ startsAt }) => names(text, startsAt));
  const wasCancelled = own.some(({ status }) => status === 'cancelled');
  const isTrue = {
    [movedTitle]: isNamed,
    [foundTitle]: isNamed,
    [cancelledToast.title]: wasCancelled,
    [followUpToasts.cancelled.title]: wasCancelled,
    [bookingToasts['not found'].title]: own.some(
      ({ id, status, token }) =>
        status === 'erased' || own.some((other) => other.id === id && other.token !== token),
    ),
  }[title];
  must(isTrue ?? true, 'success', `${quote(title)} shows, of ${describe(history)}`);
}

/**
 * A card shows a state that its call has been in. After the page has had cause and means to read the
 * call again, which `isFresh` says, that is the present state.
 */
export function checkCard({ card, path }: Screen, isFresh: boolean, facts: Facts) {
  const { id } = facts.history.find(({ token }) => token === card?.token) ?? {};
  if (!card || !id) return;
  const states = (isFresh ? facts.calls : facts.history).filter((call) => call.id === id);
  const isLinked = ({ token, status }: Call) => token === card.token && status !== 'erased';
  const isOn = (call: Call) =>
    isLinked(call) && call.status === 'booked' && names(card.text, call.startsAt);
  const claims: [words: string, holds: (call: Call) => boolean][] = [
    [
      confirmationCopy.eyebrow,
      (call) => isOn(call) || (!isFresh && names(card.text, call.startsAt)),
    ],
    [noCallCopy.cancelled.title, ({ status }) => status === 'cancelled'],
    [noCallCopy.past.title, (call) => isOn(call) && call.startsAt <= facts.now],
    [noCallCopy.unknown.title, (call) => !isLinked(call)],
  ];
  const [, holds] = claims.find(([words]) => card.heading.includes(words)) ?? [];
  must(
    !holds || states.some(holds),
    'call',
    `${path} says ${quote(card.heading)} and the database holds ${describe(states)}`,
  );
}

/** A correction that names the same time as the last must not undo a move made since. */
export function checkMoves({ memory, rows, calls }: Facts) {
  for (const person of memory.people.filter(({ choseToMove }) => !choseToMove)) {
    for (const call of callsOf(calls, person)) {
      const own = rows.filter(({ callId }) => callId === call.id);
      const [before, last] = own.filter(({ form }) => form === 'book-call').slice(-2);
      const change = own.at(-2);
      if (last !== own.at(-1) || change?.answers.event !== 'call_moved') continue;
      must(
        last?.answers.startsAt !== before.answers.startsAt ||
          call.startsAt === Date.parse(change.answers.starts_at),
        'moved',
        `a correction put the call back to ${inWords(call.startsAt)}`,
      );
    }
  }
}
