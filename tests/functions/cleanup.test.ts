import { expect, test } from 'vitest';
import { leadsCommand } from '#cli/commands/leads/command.ts';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';
import { hosted } from './hosted.ts';
import { inProcess } from './in-process.ts';

const database = testDatabase();

const booking = (changes: object) => ({ ...payloads['book-call'], ...changes });

/** Three strangers' samples and two of their calls, beside a real call. Nothing has been sent. */
async function flooded() {
  const site = await delivering(database, (FORWARD_URL, smtp) => ({ FORWARD_URL, ...smtp }));
  const store = async (form: string, payload: object, host: number) =>
    (await site.call(`intake/${form}`, payload, { address: `192.0.2.${host}` })).body.id;
  for (const n of [1, 2, 3]) {
    const client_info = { name: 'Casino', email: `s${n}@example.net`, ministry_name: 'None' };
    await store('free-sample', { ...payloads['free-sample'], client_info }, n);
  }
  for (const n of [1, 2]) {
    const stranger = { name: 'Casino', email: `c${n}@example.net` };
    await store('book-call', booking({ ...stranger, selectedTimeFinnish: `1${n}:00` }), n);
  }
  const real = await store('book-call', booking({}), 9);
  const calls = async () => (await site.owner('calls')).body.calls.map(({ name }) => name);
  return { ...site, store, real, calls };
}

async function expectOnlyRealLeadSent({ retryAfter, mail, automation, real }) {
  await retryAfter(7 * 86_400);
  expect(automation.received.map(({ headers }) => headers['webhook-id'])).toEqual([real]);
  expect(mail.to('ann@example.org')).not.toEqual([]);
  expect(mail.accepted.filter(({ text }) => /casino/i.test(text))).toEqual([]);
  expect(mail.accepted.flatMap(({ recipients }) => recipients).join()).not.toContain('example.net');
}

test('marking a search as spam stops its mail and forwards and frees its slots, and mails nobody', async () => {
  const site = await flooded();
  expect((await site.owner('selection?search=casino')).body).toMatchObject({
    leads: 5,
    calls: 2,
    addresses: 5,
    genuine: 0,
  });
  const { body } = await site.owner('mark', { status: 'spam', where: { search: 'casino' } });
  expect(body).toMatchObject({ marked: 5, calls: 2 });
  expect(await site.calls()).toEqual(['Ann Lee']);
  await site.settle();
  await expectOnlyRealLeadSent(site);

  const next = booking({ email: 'bo@example.org', selectedTimeFinnish: '11:00' });
  expect((await site.call('intake/book-call', next)).status).toBe(201);
});

test.each([
  ['mark spam', /Marked 5 leads as spam, freed 2 calls/, 6],
  ['erase', /Erased 5 records\./, 1],
])('`leads %s` with a filter says what goes, and mails nobody', async (action, outcome, left) => {
  const site = await flooded();
  const args = [...action.split(' '), '--search', 'casino', '--yes'];
  const { stdout } = await inProcess(leadsCommand, args, await hosted(site.call));
  expect(stdout).toMatch(
    /^5 leads\. From Casino \(.* and 2 other addresses\.\n2 upcoming calls will go/,
  );
  expect(stdout).toMatch(outcome);
  expect(await site.leads()).toHaveLength(left);
  expect(await site.calls()).toEqual(['Ann Lee']);
  await expectOnlyRealLeadSent(site);
});

test('a missing, blank or mistyped filter changes nothing', async () => {
  const site = await flooded();
  for (const where of [
    {},
    { search: ' ' },
    { form: 'book-call', serch: 'casino' },
    { upTo: '99' },
  ]) {
    expect((await site.owner('erase', { where })).status).toBe(422);
    expect((await site.owner('mark', { status: 'spam', where })).status).toBe(422);
  }
  const args = ['erase', '--form', 'book-call', '--search', '', '--yes'];
  await expect(inProcess(leadsCommand, args, await hosted(site.call))).rejects.toThrow(
    '--search is blank',
  );
  expect(await site.leads('status=new')).toHaveLength(6);
});

test('a lead that arrives after the question is spared', async () => {
  const site = await flooded();
  const { upTo } = (await site.owner('selection?form=free-sample')).body;
  const id = await site.store('free-sample', payloads['free-sample'], 8);
  await site.owner('erase', { where: { form: 'free-sample', upTo } });
  expect(await site.leads('form=free-sample')).toMatchObject([{ id }]);
});

test('a correction to spam stays spam and sends nothing, and spam cannot be resent', async () => {
  const site = await delivering(database, (FORWARD_URL, smtp) => ({ FORWARD_URL, ...smtp }));
  const lead = { ...payloads.contact, submission_id: 'one' };
  const { id } = (await site.call('intake/contact', { ...lead, submission_try: 1 })).body;
  await site.owner('mark', { id, status: 'spam' });
  await site.submit({ ...lead, submission_try: 2, message: 'Again' });
  expect((await site.owner('resend', { id })).status).toBe(409);
  expect(await site.leads('status=spam')).toHaveLength(2);
  expect([site.automation.received, site.mail.accepted]).toEqual([[], []]);
});

const { call, owner, leads } = testFunctions(database);

/** A books as office@, moves the call, and corrects the address. B writes from office@. */
async function sharedOffice() {
  const first = { submission_id: 'a', email: 'office@example.org', submission_try: 1 };
  const a = (await call('intake/book-call', booking(first))).body.id;
  await owner('calls/move', { id: a, to: '2027-01-12 10:00' });
  const timestamp = '2027-01-04T11:00:00Z';
  const own = { email: 'ann@example.org', submission_try: 2, selectedDate: '2027-01-12' };
  await call('intake/book-call', booking({ ...first, ...own, timestamp }));
  const message = { ...payloads.contact, name: 'Bo Park', email: 'office@example.org' };
  return { a, b: (await call('intake/contact', message)).body.id };
}

test('erasing an address takes only what is now of that address', async () => {
  await sharedOffice();
  expect((await owner('selection?email=office@example.org')).body).toMatchObject({
    leads: 1,
    calls: 0,
    people: [{ name: 'Bo Park', email: 'office@example.org' }],
  });
  expect((await owner('erase', { email: 'office@example.org' })).body).toEqual({ erased: 1 });
  expect((await owner('calls')).body.calls).toMatchObject([{ email: 'ann@example.org' }]);
  expect(await leads()).toHaveLength(3);
});

test('what a corrected lead lists as from its address is what is erased with it', async () => {
  const { a, b } = await sharedOffice();
  const own = (await call('intake/contact', payloads.contact)).body.id;
  const { address, others } = (await owner(`lead?id=${a}`)).body;
  expect(others.rows).toMatchObject([{ id: own }, { form: 'call-change' }]);
  expect((await owner(`selection?email=${address}`)).body).toMatchObject({ leads: 3, calls: 1 });
  await owner('erase', { where: { email: address } });
  expect(await leads()).toMatchObject([{ id: b }]);
});

test.each([
  ['note', { text: 'Too late' }],
  ['mark', { status: 'won' }],
])('a %s for a lead that is erased in mid-request is a 404', async (route, body) => {
  const { id } = (await call('intake/contact', payloads.contact)).body;
  const erasedBeforeWriting = {
    ...database,
    async query(text, parameters) {
      if (/update public\.threads/.test(text)) await database.query('delete from leads');
      return database.query(text, parameters);
    },
  };
  expect((await testFunctions(erasedBeforeWriting).owner(route, { id, ...body })).status).toBe(404);
});
