import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType, mimes } from 'hono/utils/mime';
import { readHeadersFile } from './headers-file.ts';

const types = { ...mimes, vtt: 'text/vtt; charset=utf-8' };
const compressible = /^text\/|json|xml|javascript/;

const encoders: Record<string, (bytes: Buffer) => Promise<Buffer>> = {
  br: (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes) => promisify(gzip)(bytes, { level: 9 }),
};

/** Browsers list gzip first and mean no preference by it. */
const chooseEncoding = (c: Context) =>
  accepts(c, {
    header: 'Accept-Encoding',
    supports: Object.keys(encoders),
    default: 'identity',
    match: (offers, config) =>
      config.supports.find((name) => offers.some(({ type, q }) => type === name && q > 0)) ??
      config.default,
  });

/** Hidden files, the host's own files, and anything that could lead out of the folder. */
const unservable = /\/\.(?!well-known\/)|\/\/|[\\:]|^\/_(headers|redirects)$|^\/404(\.html|\/)?$/;

/** Serves a built site the way Netlify and Cloudflare Pages do. */
export function staticSite(folder: string) {
  if (!existsSync(folder))
    throw new Error(`There is no site in ${folder}. Build it with \`npm run build\`.`);
  const headersFor = readHeadersFile(join(folder, '_headers'));
  const encoded = new Map<string, { version: string; body: Promise<Buffer> }>();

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
    // A missing asset may exist after the next build.
    if (status === 404) c.header('Cache-Control', 'no-cache');
    else c.header('ETag', version);
    if (status === 200 && c.req.header('if-none-match') === version) return c.body(null, 304);

    const type = getMimeType(file, types) ?? '';
    if (!compressible.test(type)) {
      c.header('Accept-Ranges', 'bytes');
      return (await serveStatic({ path: file })(c, async () => {})) ?? c.notFound();
    }
    const encoding = chooseEncoding(c);
    const key = `${encoding} ${file}`;
    let entry = encoded.get(key);
    if (entry?.version !== version) {
      entry = {
        version,
        body: readFile(file).then((bytes) => encoders[encoding]?.(bytes) ?? bytes),
      };
      encoded.set(key, entry);
    }
    if (encoding in encoders) c.header('Content-Encoding', encoding);
    return c.body(new Uint8Array(await entry.body), status, {
      'Content-Type': type,
      Vary: 'Accept-Encoding',
    });
  }

  return new Hono()
    .get('*', (c) => {
      const { path } = c.req;
      if (!unservable.test(path)) {
        const clean = path.replace(/(\/index)?\.html$|\/index$|\/$/, '') || '/';
        const page = find(clean === '/' ? '/index.html' : `${clean}.html`);
        // A page hydrates only at the address it was rendered for.
        if (page && clean !== path)
          return c.redirect(encodeURI(clean) + new URL(c.req.url).search, 308);
        const found = page ?? find(path);
        if (found) return send(c, found, 200);
      }
      const missing = find('/404.html');
      return missing ? send(c, missing, 404) : c.notFound();
    })
    .all('*', (c) =>
      c.json({ error: 'Pages and files answer only GET.' }, 405, { Allow: 'GET, HEAD' }),
    );
}
