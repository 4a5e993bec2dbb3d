import { createHmac } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { delivering, elapse } from '#tests/support/deliveries.ts';
import { testDatabase } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();

const forwarding = (
  settings = (url: string): Record<string, string> => ({ FORWARD_URL: `${url}/secret-path` }),
) => delivering(database, settings);

/** The seconds until each forward is next due. */
const waits = async () =>
  (
    await database.query<{ wait: number }>(
      'select extract(epoch from due_at - now())::float as wait from deliveries',
    )
  ).map(({ wait }) => wait);

test('a lead is forwarded once the visitor has been answered, as its payload, and once only', async () => {
  const { call, settle, automation, deliveries, retry } = await forwarding();
  const payload = { ...payloads['free-sample'], submission_id: 'one' };
  const { body } = await call('intake/free-sample', payload);
  expect(automation.received).toEqual([]);
  await call('intake/free-sample', payload);
  await settle();
  await elapse(database, 3600);
  await retry();

  expect(automation.received.map((delivery) => JSON.parse(delivery.body))).toEqual([payload]);
  expect(automation.received[0]?.headers).toMatchObject({
    'content-type': 'application/json',
    'x-clerestory-form': 'free-sample',
    'webhook-id': body.id,
  });
  expect(await deliveries()).toEqual([{ state: 'delivered', attempts: 1, lastError: null }]);
});

test("a form's own address wins over the general one", async () => {
  const { submit, automation } = await forwarding((url) => ({
    FORWARD_URL: `${url}/all`,
    FORWARD_HIRING_URL: `${url}/jobs`,
  }));
  await submit(payloads.hiring, 'hiring');
  await submit();
  expect(automation.received.map(({ path }) => path)).toEqual(['/jobs', '/all']);
});

test('a correction and a suspected spam are forwarded too', async () => {
  const { submit, automation } = await forwarding();
  const first = { ...payloads.contact, submission_id: 'one', trap: 'Colorado' };
  await submit(first);
  await submit({ ...first, message: 'Changed', timestamp: '2027-01-04T10:05:00Z' });
  expect(automation.received.map(({ body }) => JSON.parse(body))).toMatchObject([
    { suspected_spam: true },
    { message: 'Changed' },
  ]);
});

test('with a secret, a delivery carries a Standard Webhooks signature', async () => {
  const key = Buffer.from('a secret of thirty-two bytes....');
  const { submit, automation } = await forwarding((url) => ({
    FORWARD_URL: url,
    FORWARD_SECRET: `whsec_${key.toString('base64')}`,
  }));
  const id = await submit({ ...payloads.contact, name: 'Hyvä 🙏' });
  const { headers, body } = automation.received[0] ?? expect.unreachable();
  const signature = createHmac('sha256', key)
    .update(`${id}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  expect(headers['webhook-signature']).toBe(`v1,${signature}`);
});

test('a login in the address is sent as basic authentication', async () => {
  const { submit, automation } = await forwarding((url) => ({
    FORWARD_URL: url.replace('//', '//ann:p%40ss@'),
  }));
  await submit();
  expect(automation.received[0]?.headers.authorization).toBe(`Basic ${btoa('ann:p@ss')}`);
});

test('when the automation answers 400 after ten leads, the eleventh is shown as undelivered and delivered later', async () => {
  const { submit, automation, leads, retry } = await forwarding();
  for (let count = 0; count < 10; count += 1) await submit();
  automation.answer = () => 400;
  const id = await submit();
  expect(await leads('undelivered=true')).toMatchObject([
    { id, delivery: { state: 'pending', lastError: 'The automation answered 400.' } },
  ]);

  automation.answer = () => 200;
  await elapse(database, 10);
  await retry();
  expect(await leads('undelivered=true')).toEqual([]);
  expect(automation.received.slice(10).map(({ headers }) => headers['webhook-id'])).toEqual([
    id,
    id,
  ]);
});

test.each([302, 404, 429, 500, 'drop'] as const)(
  '%s is a failure, told without the secret address',
  async (answer) => {
    const { submit, automation, deliveries, warnings } = await forwarding();
    automation.answer = ({ path }) => (path === '/elsewhere' ? 200 : answer);
    await submit();
    expect(await deliveries()).toMatchObject([
      { state: 'pending', lastError: expect.stringContaining('The automation') },
    ]);
    expect(JSON.stringify([warnings, await deliveries()])).not.toContain('secret-path');
  },
);

test('retries back off from seconds to an hour for three days, and the lead then stays as failed', async () => {
  const { submit, automation, deliveries, retry, owner } = await forwarding();
  automation.answer = () => 500;
  const id = await submit();
  const seen: number[] = [];
  while ((await deliveries())[0]?.state === 'pending') {
    const wait = Math.ceil((await waits())[0] ?? expect.unreachable());
    seen.push(wait);
    if (wait > 60) expect(await retry()).toBe(0);
    await elapse(database, wait);
    expect(await retry()).toBe(1);
  }
  expect(seen[0]).toBeLessThan(10);
  expect(Math.max(...seen)).toSatisfy((wait) => wait > 3300 && wait <= 3600);
  expect(Math.floor(seen.reduce((sum, wait) => sum + wait) / 3600)).toBeOneOf([71, 72]);
  await elapse(database, 7200);
  expect(await retry()).toBe(0);
  expect(await deliveries()).toMatchObject([
    { state: 'failed', lastError: 'The automation answered 500.' },
  ]);

  automation.answer = () => 200;
  expect((await owner('resend', { id })).body.delivery.state).toBe('delivered');
});

test('workers that run together never take the same delivery', async () => {
  const { call, settle, automation, retry } = await forwarding();
  for (let count = 0; count < 45; count += 1) await call('intake/contact', payloads.contact);
  await Promise.all([retry(), retry(), retry(), settle()]);
  const ids = automation.received.map(({ headers }) => headers['webhook-id']);
  expect([ids.length, new Set(ids).size]).toEqual([45, 45]);
});

test('a delivery whose worker went silent is left alone for a while, then taken over', async () => {
  const { call, settle, automation, retry, owner, deliveries } = await forwarding();
  automation.answer = () => new Promise(() => {});
  const { body } = await call('intake/contact', payloads.contact);
  const silentWorker = settle();
  await automation.receiving(1);
  automation.answer = () => 200;
  await owner('resend', { id: body.id });
  expect([await retry(), automation.received.length]).toEqual([0, 1]);

  await elapse(database, 60);
  expect(await retry()).toBe(1);
  automation.close();
  await silentWorker;
  expect(await deliveries()).toEqual([{ state: 'delivered', attempts: 2, lastError: null }]);
});

test('with no address a lead is just stored, and resending says what to set', async () => {
  const { submit, retry, owner } = await forwarding(() => ({}));
  const id = await submit();
  expect(await retry()).toBe(0);
  expect((await owner('resend', { id })).body.error).toContain('FORWARD_URL');
});

test('a mistyped address holds leads in the queue until it is mended', async () => {
  const broken = await forwarding(() => ({ FORWARD_URL: 'hooks.example.org/1' }));
  await broken.submit();
  expect(await broken.deliveries()).toMatchObject([
    { state: 'pending', lastError: expect.stringContaining('FORWARD_URL must be') },
  ]);
  await elapse(database, 10);
  const mended = await forwarding();
  await mended.retry();
  expect(mended.automation.received).toHaveLength(1);
});

test('what failed together does not return together', async () => {
  const { submit, automation, retryAfter } = await forwarding();
  automation.answer = () => 500;
  for (let count = 0; count < 20; count += 1) await submit();
  await database.query('update deliveries set attempts = 20');
  await retryAfter(10);
  expect(Math.max(...(await waits())) - Math.min(...(await waits()))).toBeGreaterThan(120);
});

test.each([
  ['seconds', () => '600', 600],
  ['a date', () => new Date(Date.now() + 600_000).toUTCString(), 600],
  ['years, of which a day', () => '9'.repeat(400), 86_400],
  ['nonsense, of which nothing', () => 'soon', 0],
])('a Retry-After of %s is heeded', async (_, header, seconds) => {
  const { submit, automation, retryAfter } = await forwarding();
  automation.answer = () => 429;
  automation.headers = { 'retry-after': header() };
  await submit();
  expect([await retryAfter(seconds - 100), await retryAfter(110)]).toEqual([0, 1]);
});

test('a 410 stops the retries', async () => {
  const { submit, automation, retryAfter, deliveries } = await forwarding();
  automation.answer = () => 410;
  await submit();
  expect(await retryAfter(7200)).toBe(0);
  expect(await deliveries()).toMatchObject([
    { state: 'failed', lastError: expect.stringContaining('410') },
  ]);
});

test('a delivery goes out while 120 that are ahead of it still hang', async () => {
  const { call, automation, retry, deliveries } = await forwarding((url) => ({
    FORWARD_URL: `${url}/hangs`,
    FORWARD_HIRING_URL: url,
    RATE_LIMIT: '1000',
  }));
  automation.answer = ({ path }) => (path === '/hangs' ? new Promise(() => {}) : 200);
  for (let count = 0; count < 120; count += 1) await call('intake/contact', payloads.contact);
  await call('intake/hiring', payloads.hiring);
  const sweep = retry();
  await expect
    .poll(async () => (await deliveries()).at(-1)?.state, { timeout: 50_000 })
    .toBe('delivered');
  expect((await deliveries()).filter(({ lastError }) => lastError)).toEqual([]);
  automation.close();
  await sweep;
});

test('a lead that arrived with no address is forwarded by resending it', async () => {
  const id = await (await forwarding(() => ({}))).submit();
  const { owner, automation } = await forwarding();
  expect((await owner('resend', { id })).body.delivery.state).toBe('delivered');
  expect(automation.received[0]?.headers['webhook-id']).toBe(id);
});

test('what hung last time is retried after everything else', async () => {
  const { call, automation, retry } = await forwarding((url) => ({
    FORWARD_URL: url,
    RATE_LIMIT: '1000',
  }));
  for (let count = 0; count < 60; count += 1) await call('intake/contact', payloads.contact);
  await database.query(
    "update deliveries set last_error = 'The automation did not answer in 15 s.'",
  );
  await call('intake/hiring', payloads.hiring);
  const sent = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => sent.mockRestore());
  await retry();
  const started = sent.mock.calls.map(([, request]) =>
    new Headers(request?.headers).get('x-clerestory-form'),
  );
  expect(automation.received).toHaveLength(61);
  expect(started.slice(0, 50)).toContain('hiring');
});
