// The built site, the real functions, a database and the Stripe stand-in, all in this process. They
// are the walk's own, so it can empty the database and takes no call slot from another spec.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { functionsPath } from '#cli/addresses.ts';
import { mountFunctions } from '#cli/functions.ts';
import { listen } from '#cli/listen.ts';
import { openDatabase } from '#cli/local-database.ts';
import { staticSite } from '#cli/static-site.ts';
import { startStripeStandIn } from '#cli/stripe-stand-in.ts';
import { answersOf } from '#server/lead.ts';
import { readSettings } from '#server/settings.ts';
import { dataFolder, inRepo, remove } from '../../support/server.ts';
import { createNetwork } from './network.ts';

/** Every visit starts on this Monday, so that a seed meets the same calendar on any day. */
const START = Date.parse('2027-01-04T16:00:00Z');

/** One revision of a lead. `slot` is the start of the call that it holds. */
export type Row = { form: string; key: string; answers: Record<string, string>; slot?: Date };

const forEver = { 'cache-control': 'max-age=31536000, immutable' };

/** A page cannot see an `import()` under way, so each reports itself to the walk's clock. */
async function watchedScript(path: string) {
  const code = await readFile(inRepo(`dist${path}`), 'utf8');
  return new Response(code.replaceAll(/\bimport\(`[^`]+`\)/g, 'walk.track("a script",$&)'), {
    headers: { ...forEver, 'content-type': 'text/javascript' },
  });
}

export async function openSite() {
  const server = createServer();
  // Under the stand-in's host name, a trip to the pay page needs no new browser process.
  const url = `http://localhost:${(await listen(server, 0, '127.0.0.1')).port}`;
  const folder = await dataFolder();
  const database = await openDatabase(folder);
  const stripe = await startStripeStandIn(url.replace('localhost', '127.0.0.1'));
  const files = staticSite(inRepo('dist'));
  let rows: Row[] | undefined;

  const functionsAt = (now: () => number) =>
    mountFunctions({
      ...readSettings({ ...stripe.settings, SITE_URL: url, OWNER_TOKEN: 'owner-token' }),
      stripeStandIn: stripe.address,
      database,
      now,
      afterAnswer: () => {},
      warn: console.warn,
    });
  const functions = functionsAt(() => site.now);
  // The stand-in signs its events with the real time.
  const webhook = functionsAt(Date.now);

  async function call(app: typeof functions, request: Request, body: string) {
    const { method, headers } = request;
    const init = { method, headers, body: body || undefined };
    const response = await app.request(request.url, init, { address: '192.0.2.1' });
    if (method === 'POST') rows = undefined;
    return { status: response.status, body: await response.text() };
  }

  async function answer(request: Request) {
    const path = new URL(request.url).pathname;
    if (/^\/assets\/[\w.-]+\.js$/.test(path)) return watchedScript(path);
    if (['image', 'video', 'font'].includes(request.headers.get('sec-fetch-dest') ?? ''))
      return new Response(null, { status: 204, headers: forEver });
    if (!path.startsWith(functionsPath)) return files.fetch(request);

    const name = path.slice(functionsPath.length + 1);
    const body = await request.text();
    if (name === 'stripe-webhook') return new Response(null, await call(webhook, request, body));
    // The browser sends a count when it pleases, which a seed could not replay.
    if (name === 'intake/count') return Response.json({ reply: { status: 200, body: '{}' } });
    return Response.json(await site.network.carry(name, () => call(functions, request, body)));
  }
  server.on('request', getRequestListener(answer, { overrideGlobalObjects: false }));

  const site = {
    url,
    now: START,
    network: createNetwork(),

    async reset() {
      await database.query('delete from leads; delete from allowances');
      Object.assign(site, { now: START, network: createNetwork() });
      rows = undefined;
    },

    /** Oldest first. */
    async leads() {
      rows ??= (
        await database.query<{ form: string; key: string; payload: object; slot: Date | null }>(
          `select form, key, payload, starts_at as slot
           from leads left join bookings on lead_id = leads.id and status = 'booked'
           order by position`,
        )
      ).map(({ payload, slot, ...row }) => ({
        ...row,
        answers: answersOf(payload),
        slot: slot ?? undefined,
      }));
      return rows;
    },

    /** Gives a slot to another visitor, if it is free. */
    async takeSlot(startsAt: string) {
      await database.query(
        `select store_lead('book-call', $1::text, '', now(), null, '{"timezone": "UTC"}', 'stored', $1::text::timestamptz, true, null, $2::text::jsonb)`,
        [startsAt, JSON.stringify({ key: startsAt, limit: 1, seconds: 1 })],
      );
      rows = undefined;
    },

    async close() {
      server.close();
      server.closeAllConnections();
      await stripe.close();
      await database.close();
      remove(folder);
    },
  };
  return site;
}

export type Site = Awaited<ReturnType<typeof openSite>>;
