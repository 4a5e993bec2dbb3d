import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '#cli/local/listen.ts';
import { readSettings } from '#server/settings.ts';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { calendarOf } from '#tests/support/ical.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const dentist = calendarOf(['SUMMARY:Dentist DTSTART:20270111T081500Z DTEND:20270111T130000Z']);
const monday = 'intake/slots?from=2027-01-11&to=2027-01-11';

async function withCalendar(file: string) {
  const host = { status: 200, file, requests: 0 };
  const server = createServer((_, response) => {
    host.requests += 1;
    response.writeHead(host.status).end(host.file);
  });
  onTestFinished(() => void server.close().closeAllConnections());
  const { url } = await listen(server, 0, '127.0.0.1');
  const site = await delivering(database, (_, mail) => ({
    ...mail,
    BUSY_CALENDAR_URLS: `${url}/private-key.ics`,
  }));
  return {
    ...site,
    host,
    url,
    refresh: async () => (await site.owner('refresh', {})).body,
    open: async () => (await site.call(monday)).body.open,
  };
}

test('a busy event closes its slots like a booking, and only its times are kept', async () => {
  const { refresh, open, call, host } = await withCalendar(`\ufeff${dentist}`);
  const { calendars } = await refresh();
  expect(calendars).toEqual([
    { name: 'Calendar 1 (127.0.0.1)', readAt: expect.any(String), error: null, warning: null },
  ]);
  expect(await open()).toEqual(['2027-01-11T13:00:00Z']);
  expect((await call('intake/book-call', payloads['book-call'])).status).toBe(409);
  expect(host.requests).toBe(1);
  expect(JSON.stringify(await database.query('select * from busy_calendars'))).not.toMatch(
    /Dentist|private-key/,
  );
});

test("our own invitation in the owner's calendar blocks nothing", async () => {
  const { refresh, open, call, settle, mail, host } = await withCalendar('');
  const { token } = (await call('intake/book-call', payloads['book-call'])).body.call;
  await settle();
  host.file = mail.to('owner@example.com')[0]?.invitation ?? '';
  expect(await refresh()).toMatchObject({ calendars: [{ error: null }], collisions: [] });
  expect((await call('intake/call/move', { token, startsAt: '2027-01-11T08:30:00Z' })).status).toBe(
    200,
  );
  expect(await open()).toContain('2027-01-11T08:00:00Z');
});

test.each([
  ['is gone', { status: 404 }, /answered 404/],
  ['asks for a sign-in', { file: '<html>Sign in</html>' }, /not a whole iCalendar/],
  ['is too large', { file: ' '.repeat(10_000_001) }, /larger than 10 MB/],
])(
  'when the calendar %s, the last good copy holds and the owner is told once',
  async (_, fault, reason) => {
    const { refresh, open, host, mail, warnings } = await withCalendar(dentist);
    await refresh();
    Object.assign(host, fault);
    await refresh();
    expect((await refresh()).calendars[0].error).toMatch(reason);
    expect(await open()).toHaveLength(1);
    expect(mail.to('owner@example.com').map(({ text }) => text)).toEqual([
      expect.stringMatching(reason),
    ]);
    expect(JSON.stringify([mail.accepted, warnings])).not.toContain('private-key');

    Object.assign(host, { status: 200, file: calendarOf([]) });
    expect((await refresh()).calendars[0].error).toBeNull();
    expect(await open()).toHaveLength(11);
  },
);

test('a calendar that has not been read yet is listed as such', async () => {
  const { owner } = await withCalendar(dentist);
  expect((await owner('hours')).body.calendars).toMatchObject([
    { readAt: null, error: null, warning: null },
  ]);
});

test('a copy reaches a month past the last date on offer', async () => {
  const { refresh } = await withCalendar(
    calendarOf(['DTSTART:20270428T080000Z DTEND:20270428T090000Z']),
  );
  await refresh();
  expect(await database.query('select busy from busy_calendars')).toEqual([
    { busy: [{ startsAt: '2027-04-28T08:00:00Z', endsAt: '2027-04-28T09:00:00Z' }] },
  ]);
});

test('a warning that could not be emailed is logged, and sent at the next refresh', async () => {
  const { refresh, host, mail, warnings, url } = await withCalendar(dentist);
  host.status = 404;
  const mailless = testFunctions(database, { BUSY_CALENDAR_URLS: `${url}/private-key.ics` });
  await mailless.owner('refresh', {});
  mail.answer = () => 451;
  await refresh();
  const failure = expect.stringMatching(/^Calendar 1 .* was not refreshed.*404/);
  expect([mailless.warnings, warnings]).toEqual([
    [failure],
    [failure, expect.stringContaining('could not be emailed')],
  ]);
  mail.answer = () => 250;
  await refresh();
  expect(mail.accepted).toHaveLength(1);
});

const faulty = (date: string) => `DTSTART:${date}T090000Z DTEND:soon`;

test('an unreadable event costs only itself, and the owner hears of each new date, at most daily', async () => {
  const busy = 'DTSTART:20270111T081500Z DTEND:20270111T130000Z';
  const { refresh, open, host, mail } = await withCalendar(calendarOf([faulty('20270112'), busy]));
  const told = () => mail.to('owner@example.com').map(({ text }) => text);
  const aDayPasses = () =>
    database.query(
      `update busy_calendars set unread_told_at = unread_told_at - interval '25 hours'`,
    );
  expect((await refresh()).calendars).toMatchObject([
    { error: null, warning: 'Not read in full: an event that starts on January 12, 2027.' },
  ]);
  expect(await open()).toEqual(['2027-01-11T13:00:00Z']);
  await aDayPasses();
  await refresh();
  expect(told()).toEqual([expect.stringMatching(/Calendar 1.*January 12, 2027/s)]);

  host.file = calendarOf([faulty('20270113')]);
  await refresh();
  host.file = calendarOf([faulty('20270114')]);
  await refresh();
  expect(told()).toHaveLength(2);
  await aDayPasses();
  await refresh();
  expect(told()[2]).toContain('January 14, 2027');

  host.file = calendarOf([]);
  await aDayPasses();
  expect((await refresh()).calendars[0].warning).toBeNull();
  expect(told()).toHaveLength(3);
});

test('an event that OWNER_EMAIL declined closes nothing', async () => {
  const { refresh, open } = await withCalendar(
    calendarOf(['DTSTART;VALUE=DATE:20270111 ATTENDEE;PARTSTAT=DECLINED:mailto:owner@example.com']),
  );
  await refresh();
  expect(await open()).toHaveLength(11);
});

test('a refresh that runs out of time keeps the last copy, says so, and leaves the next calendar its turn', async () => {
  const { refresh, open, url, host } = await withCalendar(dentist);
  await refresh();
  const BUSY_CALENDAR_URLS = `${url}/private-key.ics, ${url}/second.ics`;
  const hurried = testFunctions(database, { BUSY_CALENDAR_URLS }, { cpuMilliseconds: 0 });
  const errors = async () =>
    (await hurried.owner('refresh', {})).body.calendars.map(({ error }) => error);
  const tooLong = 'It has more events or repeats than can be read in time.';
  expect(await errors()).toEqual([null, tooLong]);
  expect(await errors()).toEqual([tooLong, tooLong]);
  expect(host.requests).toBe(3);
  expect(await open()).toEqual(['2027-01-11T13:00:00Z']);
});

test('a calendar that is taken out of the setting opens its times, but a mistyped setting does not', async () => {
  const { refresh, open } = await withCalendar(dentist);
  await refresh();
  await testFunctions(database, { BUSY_CALENDAR_URLS: 'calendar.example/a.ics' }).owner(
    'refresh',
    {},
  );
  expect(await open()).toHaveLength(1);
  await testFunctions(database).owner('refresh', {});
  expect(await open()).toHaveLength(11);
});

test('the setting takes webcal addresses, and commas, semicolons or spaces between them', () => {
  const BUSY_CALENDAR_URLS =
    'webcal://a.example/1,2.ics, https://b.example/b;https://c.example https://c.example';
  expect(readSettings({ BUSY_CALENDAR_URLS }).settings.BUSY_CALENDAR_URLS).toEqual([
    'https://a.example/1,2.ics',
    'https://b.example/b',
    'https://c.example',
  ]);
});
