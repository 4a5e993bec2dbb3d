import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveFunction } from '#server/http/deno.ts';
import type { Environment } from '#domain/environment.ts';

// Nothing connects to these: the driver waits for a first query, and the database is replaced before that.
const direct = 'postgres://127.0.0.1:5432/postgres';
const pooler = 'postgres://127.0.0.1:6543/postgres';

/** Starts a function under a stand-in for Supabase's runtime. It answers with what it was given. */
function start(environment: Environment) {
  const [serve, waitUntil, query] = [vi.fn(), vi.fn(), vi.fn(async () => [])];
  vi.stubGlobal('Deno', { env: { toObject: () => environment }, serve });
  vi.stubGlobal('EdgeRuntime', { waitUntil });
  onTestFinished(() => void vi.unstubAllGlobals());
  serveFunction((services) => {
    services.database = { query, close: async () => {} };
    return new Hono().get('/', (c) => c.json({ ...c.env, url: services.settings.DATABASE_URL }));
  });
  return {
    query,
    settle: () => Promise.all(waitUntil.mock.calls.flat()),
    ask: async (headers = {}) =>
      (await serve.mock.calls[0][0](new Request('http://127.0.0.1/', { headers }))).json(),
  };
}

test("the owner's pooler wins over the direct address that Supabase provides", async () => {
  expect((await start({ SUPABASE_DB_URL: direct, DATABASE_URL: pooler }).ask()).url).toBe(pooler);
  expect((await start({ SUPABASE_DB_URL: direct }).ask()).url).toBe(direct);
});

test("a function that starts hands the schedule the project's address and its token", async () => {
  const { query, settle } = start({ SUPABASE_URL: 'https://project.example', OWNER_TOKEN: 'new' });
  await settle();
  expect(query.mock.calls).toEqual([
    [expect.stringContaining('keep_schedule_secrets'), ['https://project.example', 'new']],
  ]);
});

test("the CDN's header names the visitor, and x-forwarded-for only without it", async () => {
  const { ask } = start({});
  const forwarded = { 'x-forwarded-for': '192.0.2.1, 198.51.100.7' };
  expect((await ask({ ...forwarded, 'cf-connecting-ip': '192.0.2.2' })).address).toBe('192.0.2.2');
  expect((await ask(forwarded)).address).toBe('192.0.2.1');
});
