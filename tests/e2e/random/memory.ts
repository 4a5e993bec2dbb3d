// What the visitor remembers having typed, sent and been told. It is built from their own taps and
// from the screen, never from the site's machines.
import type { Screen } from './in-page/screen.ts';
import type { FormName } from './forms.ts';
import type { Held } from './network.ts';
import type { Records } from './records.ts';

export type Answers = Record<string, string>;

/** Whom a form is filled in for. Each fresh form gets a new one, so their leads can be told apart. */
export type Person = {
  /** Is in the name and in every spelling of the email. */
  mark: string;
  /** How many separate requests they have meant to make. */
  requests: number;
  /** Every press of submit with a complete form, from any tab, oldest first. */
  tries: Try[];
  /** They have answered the page's question by moving their call. */
  choseToMove?: boolean;
  /** Their booking had not left the device when its last tab went. */
  neverBooked?: boolean;
};

export type Try = {
  form: FormName;
  person: Person;
  answers: Answers;
  at: number;
  succeeded?: boolean;
  /** A toast has said how it ended, here or on a later visit. */
  told?: boolean;
  discarded?: boolean;
  /** Its page was still sending it when the device went to sleep. */
  slept?: boolean;
};

export type Draft = {
  person: Person;
  answers: Answers;
  /** Once it has been sent, sending it again is the same request. */
  wasSent: boolean;
  /** When it had been left alone for two hours. */
  idleAt?: number;
  /** The outbox has said that it arrived, which clears it unless it has been edited. */
  hasArrived?: boolean;
};

export type Tab = {
  number: number;
  screen: Screen;
  drafts: Partial<Record<FormName, Draft>>;
  /** The tries that have had no ending yet, and since when this page has known of them. */
  open: Partial<Record<FormName, { sent: Try; since: number }>>;
  /** The tries that ended with "We cannot tell", of which the outbox may yet bring news. */
  unsure: Partial<Record<FormName, Try>>;
  /** Whose requests were last discarded here, and when. */
  discarded?: { people: Person[]; at: number };
  /** The try whose confirmation the booking page should show. */
  booked?: { sent: Try; idleAt?: number };
  /** A move or a cancellation was sent from here, and has had no ending yet. */
  isChanging?: boolean;
  /** The marks of the people whose answers were typed here. */
  marks: Set<string>;
  /** The tab whose checkout this one was opened for. */
  opener?: Tab;
  toastsSeen: Set<string>;
};

export function createMemory(seed: number) {
  const people: Person[] = [];
  return {
    people,
    /** The tries that the site has said are with us, or will be. */
    promised: [] as Try[],
    /** The tries that were left to the outbox, by a tab that went or a form that could not tell. */
    orphans: [] as Try[],
    /** Each promise of a confirmation email, with the call's time if it named one. */
    emailsPromised: [] as { callId: string; address: string; time?: number; at: number }[],
    wasFlooded: false,
    hasSlept: false,
    payments: 0,
    secondSubscriptions: 0,
    sawActive: false,
    newDraft(): Draft {
      const person = { mark: `v${seed}p${people.length + 1}x`, requests: 0, tries: [] };
      people.push(person);
      return { person, answers: {}, wasSent: false };
    },
  };
}

type Memory = ReturnType<typeof createMemory>;

/** All that the rules judge by, beside a tab's own screen. `outbox` has all that the device keeps. */
export type Facts = Records & { memory: Memory; outbox: string[]; held: Held[]; now: number };

export const newTab = (number: number, screen: Screen): Tab => ({
  number,
  screen,
  drafts: {},
  open: {},
  unsure: {},
  marks: new Set(),
  toastsSeen: new Set(),
});

/** A copied tab starts with the drafts of its original, and with its unanswered requests. */
export function copyOf(tab: Tab, number: number, now: number): Tab {
  const copy = {
    ...newTab(number, tab.screen),
    booked: tab.booked && { ...tab.booked },
    unsure: { ...tab.unsure },
    discarded: tab.discarded,
    marks: new Set(tab.marks),
  };
  for (const [form, draft] of Object.entries(tab.drafts))
    copy.drafts[form] = { ...draft, answers: { ...draft.answers } };
  for (const [form, { sent }] of Object.entries(tab.open)) copy.open[form] = { sent, since: now };
  return copy;
}
