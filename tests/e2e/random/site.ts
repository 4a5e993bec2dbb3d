// The built site, its office and the Stripe stand-in, all in this process. They are the walk's own,
// so it can empty the database and takes no call slot from another spec.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { functionsPath } from '#cli/local/functions-path.ts';
import { listen } from '#cli/local/listen.ts';
import { staticSite } from '#cli/local/static-site.ts';
import { startStripeStandIn } from '#cli/local/stand-ins/stripe.ts';
import { builtSite } from '../../support/server.ts';
import { createNetwork } from './network.ts';
import { openOffice } from './office.ts';

const forEver = { 'cache-control': 'max-age=31536000, immutable' };

/** A page cannot see an `import()` under way, so each reports itself to the walk's clock. */
async function watchedScript(path: string) {
  const code = await readFile(builtSite + path, 'utf8');
  return new Response(code.replaceAll(/\bimport\(`[^`]+`\)/g, 'walk.track("a script",$&)'), {
    headers: { ...forEver, 'content-type': 'text/javascript' },
  });
}

export async function openSite() {
  const server = createServer();
  // Under the stand-in's host name, a trip to the pay page needs no new browser process.
  const url = `http://localhost:${(await listen(server, 0, '127.0.0.1')).port}`;
  const stripe = await startStripeStandIn(url.replace('localhost', '127.0.0.1'));
  const office = await openOffice({ ...stripe.settings, SITE_URL: url }, stripe.address);
  const files = staticSite(builtSite);

  async function answer(request: Request) {
    const { pathname: path, search } = new URL(request.url);
    if (/^\/assets\/[\w.-]+\.js$/.test(path)) return watchedScript(path);
    if (['image', 'video', 'font'].includes(request.headers.get('sec-fetch-dest') ?? ''))
      return new Response(null, { status: 204, headers: forEver });
    if (!path.startsWith(functionsPath)) return files.fetch(request);

    const name = path.slice(functionsPath.length + 1);
    const { method, headers } = request;
    const init = { method, headers, body: (await request.text()) || undefined };
    const deliver = () => office.request(name + search, init, '192.0.2.1');
    if (name === 'stripe-webhook') return new Response(null, await deliver());
    // The browser sends a count when it pleases, which a seed could not replay.
    if (name === 'intake/count') return Response.json({ reply: { status: 200, body: '{}' } });
    return Response.json(await site.network.carry(name, deliver));
  }
  server.on('request', getRequestListener(answer, { overrideGlobalObjects: false }));

  const site = {
    url,
    office,
    network: createNetwork(),

    async reset() {
      await office.reset();
      site.network = createNetwork();
    },

    async close() {
      server.close();
      server.closeAllConnections();
      await stripe.close();
      await office.close();
    },
  };
  return site;
}

export type Site = Awaited<ReturnType<typeof openSite>>;
