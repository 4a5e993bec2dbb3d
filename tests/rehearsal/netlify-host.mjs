// node netlify-host.mjs FOLDER PORT, from where @netlify/dev is installed.
// Serves FOLDER/site by Netlify's own rules. Its library leaves a 404 and byte ranges to its caller.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';

const { NetlifyDev } = await import(`${process.cwd()}/node_modules/@netlify/dev/dist/main.js`);
const [projectRoot, port] = process.argv.slice(2);
const unused = [
  'aiGateway',
  'blobs',
  'database',
  'edgeFunctions',
  'environmentVariables',
  'functions',
  'geolocation',
  'images',
];
const netlify = new NetlifyDev({
  ...Object.fromEntries(unused.map((feature) => [feature, { enabled: false }])),
  projectRoot,
  skipGitignore: true,
});
await netlify.start();

async function partOf(response, first, last) {
  const body = Buffer.from(await response.arrayBuffer());
  const part = body.subarray(Number(first), last ? Number(last) + 1 : undefined);
  const headers = new Headers(response.headers);
  headers.set('content-length', part.length);
  headers.set('content-range', `bytes ${first}-${Number(first) + part.length - 1}/${body.length}`);
  return new Response(part, { status: 206, headers });
}

async function answer(request) {
  const headers = new Headers();
  const headersCollector = (name, value) => headers.set(name, value);
  const response = await netlify.handle(request, { headersCollector });
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get('range')) ?? [];
  if (response) return first && response.status === 200 ? partOf(response, first, last) : response;
  const page = `${projectRoot}/site/404.html`;
  headers.set('content-type', 'text/html');
  return new Response(existsSync(page) ? readFileSync(page) : '', { status: 404, headers });
}

createServer(getRequestListener(answer, { overrideGlobalObjects: false })).listen(
  port,
  '127.0.0.1',
  () => console.log('Listening'),
);
