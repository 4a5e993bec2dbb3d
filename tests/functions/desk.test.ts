import { expect, onTestFinished, test, vi } from 'vitest';
import { asCsv, asTable } from '#cli/commands/leads/formats.ts';
import { mark, note, show } from '#cli/commands/leads/thread.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const { call, owner, leads } = testFunctions(database);

const send = async (form: keyof typeof payloads, changes = {}): Promise<string> =>
  (await call(`intake/${form}`, { ...payloads[form], ...changes })).body.id;

const corrected = async () => [
  await send('contact', { submission_id: 'one', submission_try: 1 }),
  await send('contact', { submission_id: 'one', submission_try: 2, message: 'Easter\nand Advent' }),
];

const found = async (query: string) =>
  (await owner(`inbox?${query}`)).body.rows.map(({ id }) => id);

async function toDo() {
  const { groups } = (await owner('to-do')).body;
  return Object.fromEntries(
    groups
      .filter(({ need }) => !['sermons', 'reviews', 'follow-ups'].includes(need))
      .map(({ need, rows }) => [need, rows.map(({ id }) => id)]),
  );
}

async function payment(event: string) {
  const [{ lead }] = await database.query<{ lead: string }>(
    `select lead from store_lead('payment', $1, '', null, null, $2::text::json, 'stored', null, null, null, null)`,
    [event, JSON.stringify({ event, name: 'Not provided' })],
  );
  return lead;
}

test('the inbox opens on what needs doing, and marking a lead takes it off', async () => {
  const [message, stuck] = [await send('contact'), await send('hiring')];
  const [sample, failed] = [await send('free-sample'), await payment('payment_failed')];
  await payment('subscription_renewed');
  await database.query(
    `insert into deliveries (lead_id, kind, channel, state, last_error)
     values ($1, 'forward', 'webhook', 'failed', 'It answered 410.'), ($2, 'forward', 'webhook', 'pending', null)`,
    [stuck, message],
  );
  expect(await toDo()).toEqual({
    samples: [sample],
    payments: [failed],
    deliveries: [stuck],
    leads: [stuck, message],
  });
  for (const id of [sample, failed, stuck]) await owner('mark', { id, status: 'answered' });
  expect(await toDo()).toEqual({
    samples: [],
    payments: [],
    deliveries: [stuck],
    leads: [message],
  });
});

test.each([
  ['answered', 'new'],
  ['lost', 'new'],
  ['won', 'won'],
])('a correction puts a lead marked %s back among the new ones, as %s', async (status, now) => {
  const id = await send('contact', { submission_id: 'one', submission_try: 1 });
  await owner('mark', { id, status });
  await corrected();
  expect((await owner('inbox?need=leads')).body.rows).toMatchObject([{ id, status: now }]);
  await owner('mark', { id, status });
  expect((await toDo()).leads).toEqual([]);
});

test("a sample is due seven of the agency's days after it came, and the latest is first", async () => {
  // The second is already 28 December in Helsinki.
  for (const at of ['2026-12-27T21:30Z', '2026-12-27T22:30Z', '2027-01-04T09:00Z']) {
    const id = await send('free-sample');
    await database.query('update leads set received_at = $2::text::timestamptz where id = $1', [
      id,
      at,
    ]);
  }
  const { rows } = (await owner('inbox?need=samples')).body;
  expect(rows.map(({ dueInDays }) => dueInDays)).toEqual([-1, 0, 7]);
});

test("today's calls are those of the agency's day", async () => {
  await send('book-call');
  const callsAt = async (time: string) =>
    (await testFunctions(database, {}, { now: () => Date.parse(time) }).owner('to-do')).body.calls;
  expect(await callsAt('2027-01-10T21:59Z')).toEqual([]);
  expect(await callsAt('2027-01-10T22:00Z')).toMatchObject([{ startsAt: '2027-01-11T08:00:00Z' }]);
});

test("today's call goes once it is both over and marked", async () => {
  const id = await send('book-call');
  const callsAt = async (time: string) =>
    (await testFunctions(database, {}, { now: () => Date.parse(time) }).owner('to-do')).body.calls;
  expect(await callsAt('2027-01-11T08:30Z')).toHaveLength(1);
  await owner('mark', { id, status: 'won' });
  expect(await callsAt('2027-01-11T08:29Z')).toHaveLength(1);
  expect(await callsAt('2027-01-11T08:30Z')).toEqual([]);
});

test('a correction keeps the status and notes, and the lead reads whole', async () => {
  const first = await send('contact', { submission_id: 'one', submission_try: 1 });
  await owner('mark', { id: first.slice(0, 8), status: 'Won' });
  await owner('note', { id: first, text: 'Rang back' });
  const [, second] = await corrected();
  const other = await send('free-sample');
  await send('contact', { email: 'someone.else@example.org' });

  const { body } = await owner(`lead?id=${second}`);
  expect(body).toMatchObject({
    summary: { id: first, status: 'won', flags: ['Correction'] },
    newest: { id: second, notes: [{ text: 'Rang back' }] },
    earlier: [{ id: first }],
    others: { rows: [{ id: other }] },
  });
  expect(body.newest.answers[0]).toEqual({
    label: 'Message',
    value: 'Easter\nand Advent',
    note: 'Was: Can you help us?',
  });
  expect(await found('status=won')).toEqual([first]);
  expect((await leads('status=won')).map(({ id }) => id)).toEqual([first, second]);
});

test('two desks lose no note, and a note sent twice is stored once', async () => {
  const id = await send('contact');
  const notes = ['One', 'Two', 'Three'].map((text) => ({ id, text, noteId: crypto.randomUUID() }));
  await Promise.all([...notes, ...notes].map((one) => owner('note', one)));
  const [lead] = await leads();
  expect(lead.notes.map(({ text }) => text).sort()).toEqual(['One', 'Three', 'Two']);
  expect(await found('search=one+two+three')).toEqual([id]);
});

test('erasing leaves no status, note or searchable word', async () => {
  const [id] = await corrected();
  await owner('note', { id, text: 'Private' });
  await owner('erase', { email: 'ann@example.org' });
  expect(await database.query('select from threads union all select from notes')).toEqual([]);
  expect((await owner(`lead?id=${id}`)).status).toBe(404);
});

test('a search finds parts of words however they are typed, and nothing else', async () => {
  await send('free-sample');
  const id = await send('contact', {
    name: 'José O’Neil',
    phone: '+1 (303) 555 0142',
    message: '100% of 教会 at Grace-Point',
  });
  const matching = ['JOSE', "o'neil josé", '303-555-0142', '5550142', '教', '100%', 'gracepoint'];
  for (const words of [...matching, id.slice(0, 8)])
    expect(await found(new URLSearchParams({ search: words }).toString()), words).toEqual([id]);
  for (const words of ['jose chapel', '1_0', "' or true --", 'contact_form', 'direct_link'])
    expect(await found(new URLSearchParams({ search: words }).toString()), words).toEqual([]);
  expect(await found('search=example&form=contact')).toEqual([id]);
  expect(await leads('search=jose')).toMatchObject([{ id }]);
});

const search = (words: string) => found(new URLSearchParams({ search: words }).toString());

test('a phone number is found by its digits, however it was stored or is typed', async () => {
  const american = [
    await send('contact', { phone: '+1 303 555 0142' }),
    await send('contact', { phone: '(303) 555-0142' }),
    await send('contact', { message: 'Ring me on 303.555.0142' }),
  ].toReversed();
  const finnish = await send('contact', { phone: '040 555 0199' });
  for (const typed of ['+13035550142', '303.555.0142', '+1 (303) 555 0142', 'ann 1-303-555-0142'])
    expect(await search(typed), typed).toEqual(american);
  expect(await search('+358 40 555 0199')).toEqual([finnish]);
  expect(await search('303 555 0143')).toEqual([]);
});

test("a search folds letters that have no accent to drop, and knows a form's name", async () => {
  const soren = await send('contact', { name: 'Søren Weiß', message: 'From Łódź' });
  const sample = await send('free-sample');
  for (const typed of ['soren', 'SØREN', 'weiss lodz'])
    expect(await search(typed)).toEqual([soren]);
  expect(await search('free sample')).toEqual([sample]);
  for (const typed of ['sam', '-']) expect(await search(typed)).toEqual([]);
});

test('pages leave out no lead and repeat none, and what is not listed is counted', async () => {
  await database.query(`insert into leads (id, form, key, revision, fingerprint, payload)
    select gen_random_uuid(), 'free-sample', n, 1, '', json_build_object('name', n::text) from generate_series(1, 60) n`);
  const numbers = Array.from({ length: 60 }, (_, index) => String(index + 1));
  for (const [query, expected] of [
    ['', numbers.toReversed()],
    ['need=samples', numbers],
  ]) {
    const first = (await owner(`inbox?${query}`)).body;
    const second = (await owner(`inbox?${query}&after=${first.next}`)).body;
    expect([...first.rows, ...second.rows].map(({ name }) => name)).toEqual(expected);
    expect(second.next).toBeNull();
  }
  expect((await owner('to-do')).body.groups[0]).toMatchObject({ need: 'samples', total: 60 });
});

test('a mistake is refused by name, and nothing answers without the token', async () => {
  const id = await send('contact');
  const fields = async (path: string, body?: object) => (await owner(path, body)).body.fields;
  expect(await fields('mark', { id, status: 'done' })).toEqual({
    status: 'Choose one of new, answered, won, lost, spam',
  });
  expect(await fields('note', { id, text: ' ' })).toEqual({ text: 'A note is required' });
  expect(await fields('note', { id, text: 'x'.repeat(10_001) })).toHaveProperty('text');
  expect(await fields(`inbox?search=${'x'.repeat(201)}`)).toHaveProperty('search');
  expect((await owner('note', { id: '00000000', text: 'Hello' })).status).toBe(404);
  for (const path of ['to-do', 'inbox', `lead?id=${id}`])
    expect((await call(`owner/${path}`)).status).toBe(401);
});

test('the command marks, notes and shows a lead, and both are in the table and the spreadsheet', async () => {
  const [id] = await corrected();
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const client = {
    call: async (path: string, body?: object) => (await owner(path, body)).body,
    async *pages(filters: Record<string, string>) {
      yield await leads(new URLSearchParams(filters).toString());
    },
  };
  await mark(client, ['answered'], { form: 'contact' }, {});
  await note(client, [id, 'Ring', 'on\u202e', 'Monday']);
  await show(client, [id], {}, {});
  expect(printed.mock.lastCall?.[0]).toMatch(
    /Status: answered.*Message: Easter\n {4}and Advent.*Notes\n.*: Ring on Monday\n.*Earlier version.*Can you help us/s,
  );

  async function text(format: typeof asCsv) {
    let whole = '';
    for await (const piece of format(client.pages({}))) whole += piece;
    return whole;
  }
  expect(await text(asTable)).toMatch(/Marked answered\.\n +Note of .*: Ring on Monday\n/);
  const [headings, row] = (await text(asCsv)).split('\r\n');
  expect(headings).toMatch(/"as_typed",.*"status","notes"/);
  expect(row).toMatch(/"answered","[\d :-]+Ring on. Monday"/);
});
