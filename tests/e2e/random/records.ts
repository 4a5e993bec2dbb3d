// Three of the four records of a visit: the database, the mailbox and the automation.
import type { Database } from '#server/database.ts';
import { answersOf } from '#server/lead.ts';
import { eventIn } from '../../support/invitation.ts';
import type { Message } from '../../support/mail-server.ts';

/** One revision of a lead. */
export type Row = {
  id: string;
  form: string;
  key: string;
  callId: string | null;
  at: number;
  answers: Record<string, string>;
};

/** A call as it stood from the time `at`. */
export type Call = {
  id: string;
  uid: string;
  token: string;
  email: string;
  status: 'booked' | 'cancelled' | 'erased';
  startsAt: number;
  at: number;
};

/** An email to anyone but the owner, with the call that it is about as that then stood. */
export type Letter = {
  to: string;
  subject: string;
  text: string;
  at: number;
  link?: string;
  event?: { isOn: boolean; uid: string; sequence: number; startsAt: number };
  call?: Call;
};

export type Records = {
  /** Each list has the oldest first. */
  rows: Row[];
  /** Every row that there has been, erased or not. */
  everStored: Map<string, Row>;
  calls: Call[];
  /** Every state that a call has been in. */
  history: Call[];
  letters: Letter[];
  forwards: { id: string; answers: Record<string, string> }[];
  /** Whether the mail server and the automation have been down. */
  hadOutage: boolean;
};

export const noRecords = (): Records => ({
  rows: [],
  everStored: new Map(),
  calls: [],
  history: [],
  letters: [],
  forwards: [],
  hadOutage: false,
});

const ms = (column: string) => `(extract(epoch from ${column}) * 1000)::float`;

export async function readDatabase(database: Database, records: Records, at: number) {
  const leads = await database.query<Omit<Row, 'answers'> & { payload: object }>(
    `select id, form, key, booking_id as "callId", ${ms('received_at')} as at, payload
     from leads order by position`,
  );
  records.rows = leads.map(({ payload, ...row }) => ({ ...row, answers: answersOf(payload) }));
  for (const row of records.rows) records.everStored.set(row.id, row);

  const stored = await database.query<Omit<Call, 'at'>>(
    `select bookings.id, uid, token, email, bookings.status, ${ms('starts_at')} as "startsAt"
     from bookings join leads on leads.id = lead_id order by position`,
  );
  const erased = records.calls
    .filter((call) => !stored.some(({ id }) => id === call.id))
    .map((call) => ({ ...call, status: 'erased' as const }));
  records.calls = [...erased, ...stored].map((call) => {
    const known = records.calls.find(({ id }) => id === call.id);
    const facts = ['status', 'startsAt', 'email', 'token'];
    if (known && facts.every((fact) => known[fact] === call[fact])) return known;
    records.history.push({ ...call, at });
    return records.history.at(-1) as Call;
  });
}

export function readLetter(message: Message, { calls }: Records, at: number): Letter {
  const { recipients, subject = '', text = '' } = message;
  const [link, token] = /http\S+\/booking#(\w+)/.exec(text) ?? [];
  const letter = { to: recipients[0], subject, text, at, link };
  if (!message.invitation) return { ...letter, call: calls.find((call) => call.token === token) };
  const { method, uid, sequence, times } = eventIn(message);
  return {
    ...letter,
    event: { isOn: method === 'REQUEST', uid, sequence, startsAt: Date.parse(times[0]) },
    call: calls.find((call) => call.uid === uid),
  };
}
