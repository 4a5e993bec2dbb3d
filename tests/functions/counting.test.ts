import { createServer } from 'node:http';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { asCsv } from '#cli/commands/leads/formats.ts';
import { listen } from '#cli/local/listen.ts';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
beforeEach(() => database.query('delete from counts'));

const rows = () => database.query('select flow, step, day::text, total::integer from counts');
const opened = { flow: 'contact', step: 'opened' };

describe('origin', () => {
  const origin = { landing_page: '/pricing', referrer: 'mail.example.org', utm_source: '=news' };

  test.each(Object.entries(payloads))('a %s lead keeps it', async (form, payload) => {
    const { call, leads } = testFunctions(database);
    const { body } = await call(`intake/${form}`, { ...payload, origin });
    expect((await leads())[0]?.payload.origin).toEqual(origin);
    expect(JSON.stringify(body)).not.toContain('mail.example.org');
  });

  test('a later try from elsewhere is a repeat, not a correction', async () => {
    const { call, leads } = testFunctions(database);
    const lead = { ...payloads.contact, submission_id: 'one' };
    await call('intake/contact', { ...lead, submission_try: 1, origin });
    await call('intake/contact', { ...lead, submission_try: 2, origin: { landing_page: '/' } });
    await call('intake/contact', { ...lead, submission_try: 3 });
    expect(await leads()).toMatchObject([{ payload: { origin } }]);
  });

  const many = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`k${index}`, 'x']));

  test.each([
    ['text', 'google', undefined],
    ['null', null, undefined],
    ['a list', [origin], undefined],
    ['500 keys', { ...many, utm_id: '7' }, { utm_id: '7' }],
    ["an answer's key", { email: 'x@example.org', referrer: { name: 'X' } }, undefined],
    ['control characters', { utm_term: ' a\u0000\nb\ud83d' }, { utm_term: 'a b\ufffd' }],
    [
      'a pile of accents',
      { utm_term: `x${'\u0316'.repeat(30_000)}` },
      { utm_term: `x${'\u0316'.repeat(199)}` },
    ],
  ])('%s in it gets no lead refused', async (_, sent, kept) => {
    const { call, leads } = testFunctions(database);
    expect((await call('intake/contact', { ...payloads.contact, origin: sent })).status).toBe(201);
    expect((await leads())[0]?.payload.origin).toEqual(kept);
  });

  test("it reads in words in the owner's email, and has columns in the export", async () => {
    const { submit, mail } = await delivering(database, (_, smtp) => smtp);
    await submit({ ...payloads.contact, origin: { ...origin, showcase: 'grace', utm_id: '7' } });
    expect(mail.to('owner@example.com')[0]?.text).toMatch(
      /Can you help us\?.*Showcase:\s+grace\s+Campaign source:\s+=news\s+Referring site:\s+mail.example.org\s+First page:\s+\/pricing\s+utm_id:\s+7/s,
    );

    async function* pages() {
      yield await testFunctions(database).leads();
    }
    const [headings, row] = String((await asCsv(pages()).next()).value).split('\r\n');
    expect(headings).toContain('"showcase","referrer","landing_page","utm_source"');
    expect(row).toContain(`"grace","mail.example.org","/pricing","'=news",,,"utm_id: 7"`);
    expect(row?.match(/mail\.example\.org/g)).toHaveLength(1);
  });
});

describe('counts', () => {
  test("many visitors make one row a step, on the agency's day", async () => {
    const { call } = testFunctions(database, {}, { now: () => Date.parse('2027-01-04T22:30:00Z') });
    for (const host of [1, 2, 3])
      await call('intake/count', { ...opened, id: host }, { address: `192.0.2.${host}` });
    expect(await rows()).toEqual([{ ...opened, day: '2027-01-05', total: 3 }]);
    for (const { key } of await database.query<{ key: string }>('select key from allowances'))
      expect(key, 'too short to stand for one address').toMatch(/^counts:..$/);
  });

  test.each([
    { flow: 'contact', step: 'video' },
    { flow: 'contact', step: 'constructor' },
    { flow: 'constructor', step: 'name' },
    { flow: 'showcase', step: '../team' },
    { flow: 'contact' },
  ])('%j is refused', async (count) => {
    expect((await testFunctions(database).call('intake/count', count)).status).toBe(422);
    expect(await rows()).toEqual([]);
  });

  test('their limit and the limit on leads do not touch each other', async () => {
    const { call } = testFunctions(database, { RATE_LIMIT: '1' });
    const answers = [];
    for (let sent = 0; sent < 6; sent++) answers.push(await call('intake/count', opened));
    expect(answers.slice(4)).toMatchObject([
      { status: 200, body: { counted: true } },
      { status: 200, body: { counted: false } },
    ]);
    expect(await rows()).toMatchObject([{ total: 5 }]);
    expect((await call('intake/contact', payloads.contact)).status).toBe(201);
  });

  test.each([
    ['Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)', false],
    ['Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 HeadlessChrome/131.0.0.0', false],
    [
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 [FBAN/FBIOS;FBAV/490.0]',
      true,
    ],
  ])('a showcase opened by %s counts: %s', async (agent, counted) => {
    await database.query("insert into counts values ('showcase', 'grace', '2027-01-03', 1)");
    const { call } = testFunctions(database);
    const headers = { 'user-agent': agent };
    const { body } = await call('intake/count', { flow: 'showcase', step: 'grace' }, { headers });
    expect(body).toEqual({ counted });
    expect(await rows()).toHaveLength(counted ? 2 : 1);
  });

  test('with no database the visitor gets no error, and the log says why', async () => {
    const { call, warnings } = testFunctions(undefined);
    expect(await call('intake/count', opened)).toMatchObject({
      status: 200,
      body: { counted: false },
    });
    expect(warnings).toEqual([expect.stringContaining('DATABASE_URL')]);
  });

  test('a showcase is counted only if the site has it, and the site is asked once', async () => {
    const asked: string[] = [];
    // Like a host that answers every unknown address with Home.
    const host = createServer(({ url = '' }, response) => {
      asked.push(url);
      const name = { '/for/grace-x7': 'grace-x7', '/scbcny': 'scbcny' }[url];
      response.end(name ? `<meta name="showcase" content="${name}"/>` : `<h1>Home ${url}</h1>`);
    });
    onTestFinished(() => void host.close());
    const SITE_URL = (await listen(host, 0, '127.0.0.1')).url;
    const { call, owner } = testFunctions(database, { SITE_URL });
    for (const step of ['grace-x7', 'grace-x7', 'scbcny', 'made-up', 'team'])
      await call('intake/count', { flow: 'showcase', step });

    expect((await owner('numbers')).body.showcases).toEqual([
      { name: 'grace-x7', total: 2, lastOpened: '2027-01-04' },
      { name: 'scbcny', total: 1, lastOpened: '2027-01-04' },
    ]);
    expect(asked.filter((url) => url.includes('grace'))).toEqual(['/for/grace-x7']);
  });
});

describe("the owner's numbers", () => {
  test('sum the days asked for, and need the token', async () => {
    await database.query(
      `insert into counts select 'contact', 'opened', date '2027-01-04' - back, 10 ^ (back - 5)
       from generate_series(5, 7) as back`,
    );
    const { call, owner } = testFunctions(database);
    expect((await owner('numbers?days=7')).body).toMatchObject({
      from: '2026-12-29',
      to: '2027-01-04',
      steps: [{ ...opened, total: 11 }],
    });
    expect((await owner('numbers?days=0')).status).toBe(422);
    expect((await call('owner/numbers')).status).toBe(401);
  });

  test('give each enquiry one source, and leave out corrections, applicants and spam', async () => {
    const { call, owner } = testFunctions(database);
    const origins = [
      { utm_source: 'News', utm_campaign: 'Easter', referrer: 'mail.example.org' },
      { utm_source: 'news', utm_campaign: 'easter' },
      { showcase: 'grace', utm_source: 'letter' },
      { referrer: 'www.example.net' },
      { landing_page: '/' },
      undefined,
    ];
    for (const [index, origin] of origins.entries())
      await call('intake/contact', { ...payloads.contact, submission_id: `${index}`, origin });
    const later = { submission_id: '0', timestamp: '2027-01-04T11:00:00Z', message: 'More' };
    expect((await call('intake/contact', { ...payloads.contact, ...later })).status).toBe(201);
    await call('intake/hiring', payloads.hiring);
    const spam = await call('intake/contact', payloads.contact);
    await owner('mark', { id: spam.body.id, status: 'spam' });
    await database.query("update leads set received_at = '2027-01-04T10:00:00Z'");

    expect((await owner('numbers')).body.sources).toEqual([
      { kind: 'campaign', name: 'news / easter', leads: 2 },
      { kind: 'direct', name: '', leads: 1 },
      { kind: 'showcase', name: 'grace', leads: 1 },
      { kind: 'site', name: 'example.net', leads: 1 },
      { kind: 'unrecorded', name: '', leads: 1 },
    ]);
  });

  async function sourcesOf(...origins: object[]) {
    const { call, owner } = testFunctions(database);
    for (const origin of origins) await call('intake/contact', { ...payloads.contact, origin });
    await database.query("update leads set received_at = '2027-01-04T10:00:00Z'");
    return (await owner('numbers')).body;
  }

  test('give a source one row, by its known name or its domain', async () => {
    const referrers = ['l.facebook.com', 'm.facebook.com', 'com.google.android.gm'];
    const others = ['mail.google.com', 'm.example.org', 'www.example.org', 'org.example.reader'];
    const { sources } = await sourcesOf(
      ...[...referrers, ...others].map((referrer) => ({ referrer })),
    );
    expect(sources).toEqual([
      { kind: 'site', name: 'example.org', leads: 3 },
      { kind: 'site', name: 'Facebook', leads: 2 },
      { kind: 'site', name: 'Gmail', leads: 2 },
    ]);
  });

  test('name a campaign that has no source', async () => {
    const { sources } = await sourcesOf({ utm_campaign: 'Easter', landing_page: '/' });
    expect(sources).toEqual([{ kind: 'campaign', name: 'easter', leads: 1 }]);
  });

  test('give each form its own sources, and count a flagged lead until it is marked spam', async () => {
    const origin = { referrer: 'www.bing.com' };
    await testFunctions(database).call('intake/hiring', { ...payloads.hiring, trap: 'x', origin });
    expect((await sourcesOf({ landing_page: '/' })).sourcesByForm).toMatchObject({
      hiring: [{ name: 'Bing', leads: 1 }],
      contact: [{ kind: 'direct', leads: 1 }],
      'free-sample': [],
    });
  });
});
