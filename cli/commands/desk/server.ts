import { createHash, timingSafeEqual } from 'node:crypto';
import { arrayBuffer } from 'node:stream/consumers';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { StatusCode } from 'hono/utils/http-status';
import { asCsv, asJson } from '#cli/commands/leads/formats.ts';
import type { OwnerClient } from '#cli/owner-client.ts';
import { liveSite, localSite } from '#cli/site-address.ts';
import { listShowcases } from '#config/showcase/list.ts';

type Desk = {
  /** The built pages. They hold no data, so they need no key. */
  folder: string;
  key: string;
  port: number;
  owner: OwnerClient;
  /** Says on the page whose data this is. */
  source: string;
};

const digest = (text = '') => createHash('sha256').update(text).digest();

const headers = secureHeaders({
  xFrameOptions: 'DENY',
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

/** A built file's name changes with its contents. Nothing else may stay on the browser's disk. */
const caching: MiddlewareHandler = async (c, next) => {
  await next();
  const isBuilt = c.res.ok && c.req.path.startsWith('/assets/');
  c.header('Cache-Control', isBuilt ? 'max-age=31536000, immutable' : 'no-store');
};

/** Serves the desk's pages, and passes their requests on to the owner function with its token. */
export function deskServer({ folder, key, port, owner, source }: Desk) {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);

  // Blocks DNS rebinding and cross-site requests from the owner's browser.
  const onlyItself: MiddlewareHandler = async (c, next) => {
    const { host = '', origin = `http://${host}` } = c.req.header();
    if (hosts.includes(host) && origin === `http://${host}`) return next();
    return c.json({ error: `The desk answers only its own pages, at http://${hosts[0]}.` }, 403);
  };

  const withKey: MiddlewareHandler = async (c, next) =>
    timingSafeEqual(digest(c.req.header('authorization')), digest(`Bearer ${key}`))
      ? next()
      : c.json({ error: 'Open the address that the desk printed, with its key.' }, 403);

  return new Hono()
    .use(headers, onlyItself)
    .use(caching)
    .use('/owner/*', withKey)
    .get('/owner/source', (c) => c.json({ source, site: liveSite() || localSite() }))
    .get('/owner/showcases', (c) => c.json(listShowcases()))
    .get('/owner/export', async (c) => {
      const { format, ...filters } = c.req.query();
      // It is sent only once it is whole, so a failure halfway cannot pass for a shorter export.
      return c.body(await arrayBuffer((format === 'json' ? asJson : asCsv)(owner.pages(filters))));
    })
    .on(['GET', 'POST'], '/owner/*', async (c) => {
      const { pathname, search } = new URL(c.req.url);
      const body = c.req.method === 'POST' ? await c.req.text() : undefined;
      const answer = await owner.send(pathname.replace('/owner/', '') + search, body);
      // The page reads a 403 as a wrong desk key, so a 403 from upstream becomes a 502.
      const status = answer.status === 403 ? 502 : (answer.status as StatusCode);
      return c.newResponse(await answer.text(), status, { 'Content-Type': 'application/json' });
    })
    .get('*', serveStatic({ root: folder }))
    .onError((error, c) => c.json({ error: error.message }, 502));
}
