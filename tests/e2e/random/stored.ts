// Questions about what the database and the device's outbox hold.
import { answersOf } from '#server/lead.ts';
import type { Answers, Facts, Person, Tab, Try } from './memory.ts';
import type { Call, Row } from './records.ts';
import { dateInWords, DRAFT_LIFE, OUTBOX_LIFE } from './time.ts';

export const rowsOf = (rows: Row[], { mark }: Person, form: string) =>
  rows.filter((row) => row.form === form && row.answers.email?.includes(mark));

function says(stored: Answers, typed: Answers) {
  const asAsked: Answers = {
    ...stored,
    videoUrl: stored.video_url,
    confirmed: typed.confirmed,
    date: stored.selectedDate && dateInWords(stored.selectedDate, 'UTC'),
  };
  return Object.entries(typed).every(([field, text]) => !text || asAsked[field] === text);
}

/** A later try from a copied tab may have overtaken this one. */
export const fromThisOn = (sent: Try) => sent.person.tries.slice(sent.person.tries.indexOf(sent));

const isOneOf = (versions: Answers[], sent: Try, aside: Answers = {}) =>
  fromThisOn(sent).some(({ answers }) =>
    versions.some((stored) => says(stored, { ...answers, ...aside })),
  );

/** Only a lead's last revision counts, since that is the one that the owner acts on. */
export const latestOf = (rows: Row[]) => [...new Map(rows.map((row) => [row.key, row])).values()];

export const isStored = (rows: Row[], sent: Try) =>
  isOneOf(
    latestOf(rowsOf(rows, sent.person, sent.form)).map(({ answers }) => answers),
    sent,
    // A correction keeps a move that was made meanwhile.
    rowsOf(rows, sent.person, 'call-change').length > 0
      ? { date: '', selectedTimeFinnish: '' }
      : {},
  );

const waitingIn = (outbox: string[], form: string): Answers[] =>
  outbox
    .map((entry) => JSON.parse(entry))
    .filter((entry) => entry.form === form)
    .map(({ payload }) => answersOf(payload));

export const isWaiting = (outbox: string[], sent: Try) =>
  isOneOf(waitingIn(outbox, sent.form), sent);

/** The people whose sample request a new one from this tab would correct. */
export const correctable = ({ screen, discarded }: Tab, { memory, now }: Facts) =>
  memory.people.filter(
    (person) =>
      person.tries[0]?.form === 'free-sample' &&
      (screen.outbox.join().includes(person.mark) ||
        (discarded?.people.includes(person) && now - discarded.at < DRAFT_LIFE)),
  );

export const callsOf = (calls: Call[], { mark }: Person) =>
  calls.filter(({ email }) => email.includes(mark));

export const wasErased = ({ calls }: Facts, person: Person) =>
  callsOf(calls, person).some(({ status }) => status === 'erased');

/** By the call's link or by the owner, of which a booking form may not have heard. */
export const wasChanged = (facts: Facts, person: Person) =>
  wasErased(facts, person) || rowsOf(facts.rows, person, 'call-change').length > 0;

/** Whether a request may rightly be nowhere. */
export const isExcused = ({ person, at, discarded }: Try, facts: Facts) =>
  discarded || wasErased(facts, person) || facts.now - at > OUTBOX_LIFE;
