import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { getMimeType, mimes } from 'hono/utils/mime';
import { tidyPath } from '#domain/tidy-path.ts';
import { readRedirectsFile } from '#config/redirects.ts';
import { readHeadersFile } from './headers-file.ts';

const types = { ...mimes, vtt: 'text/vtt; charset=utf-8' };

/** Hidden files, the host's own files, and anything that could lead out of the folder. */
const unservable = /\/\.(?!well-known\/)|\/\/|[\\:]|^\/_(headers|redirects)$|^\/404$/;

/**
 * Serves a built site the way Netlify and Cloudflare Pages do. Given `allowedEndpoints`, its pages reach
 * only this server and those addresses, whatever they were built to call.
 */
export function staticSite(folder: string, allowedEndpoints?: string[]) {
  if (!existsSync(folder))
    throw new Error(`There is no site in ${folder}. Build it with \`npm run build\`.`);
  const headersFor = readHeadersFile(join(folder, '_headers'));
  const redirects = readRedirectsFile(join(folder, '_redirects'));
  const origins = allowedEndpoints?.map((address) => new URL(address).origin);
  const policy = origins && ["connect-src 'self'", ...origins].join(' ');

  function find(path: string) {
    try {
      const file = join(folder, path);
      const stats = statSync(file);
      return stats.isFile() ? { file, version: `W/"${stats.size}-${stats.mtimeMs}"` } : undefined;
    } catch {
      return undefined;
    }
  }

  async function send(
    c: Context,
    { file, version }: { file: string; version: string },
    status: 200 | 404,
  ) {
    const isHashed = c.req.path.startsWith('/assets/');
    c.header('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    headersFor(c.req.path).forEach((value, name) => c.header(name, value));
    if (policy) c.header('Content-Security-Policy', policy, { append: true });
    // A missing asset may exist after the next build.
    if (status === 404) c.header('Cache-Control', 'no-cache');
    else c.header('ETag', version);
    if (status === 200 && c.req.header('if-none-match') === version) return c.body(null, 304);

    const type = getMimeType(file, types) ?? '';
    // Hono's file server knows no captions and no status but success, so text is sent from here.
    if (type.startsWith('text/'))
      return c.body(new Uint8Array(await readFile(file)), status, { 'Content-Type': type });
    c.header('Accept-Ranges', 'bytes');
    return (await serveStatic({ path: file })(c, async () => {})) ?? c.notFound();
  }

  const findPage = (path: string) => find(path === '/' ? '/index.html' : `${path}.html`);

  return new Hono()
    .use(compress())
    .get('*', (c) => {
      const { path } = c.req;
      const tidy = tidyPath(path);
      if (!unservable.test(path) && !unservable.test(tidy)) {
        const { search } = new URL(c.req.url);
        if (redirects[tidy]) return c.redirect(redirects[tidy] + search);
        // A page hydrates only at the address that it was rendered for.
        if (tidy !== path && findPage(tidy)) return c.redirect(encodeURI(tidy) + search, 308);
        const found = findPage(path) ?? find(path);
        if (found) return send(c, found, 200);
      }
      const missing = find('/404.html');
      return missing ? send(c, missing, 404) : c.notFound();
    })
    .all('*', (c) =>
      c.json({ error: 'Pages and files answer only GET.' }, 405, { Allow: 'GET, HEAD' }),
    );
}
