import { http } from 'msw';
import { setupWorker } from 'msw/browser';
import { expect, vi } from 'vitest';
import { answers } from '#mocks/answers.ts';
import { createHandlers } from '#mocks/handlers.ts';

let requests = [];
let strays = [];

// A request reaches `hold` by way of a service worker, perhaps after the page that made it has closed.
let page = 0;
const send = fetch;
window.fetch = (...given) => {
  const request = new Request(...given);
  request.headers.set('x-walk-page', page);
  return send(request);
};

// Each request stays open until a step answers it, so the waiting state can be asserted too.
async function hold(endpoint, request) {
  const text = await request.text();
  const { url, method, headers } = request;
  if (headers.get('x-walk-page') !== String(page)) return answers.drop();
  return new Promise((respond) => {
    const body = text ? JSON.parse(text) : undefined;
    requests.push({ endpoint, url: new URL(url), method, headers, body, respond, open: true });
  });
}

const worker = setupWorker(
  ...createHandlers(hold),
  // The desk's requests go by their paths, such as `owner/inbox`.
  http.all('/owner/*', ({ request }) => hold(new URL(request.url).pathname.slice(1), request)),
);

const isPage = (response) => response.headers.get('content-type')?.includes('html');

export const wire = {
  /** Every request to one endpoint on this path, oldest first. */
  requests: (endpoint) => requests.filter((request) => request.endpoint === endpoint),
  bodies: (endpoint) => wire.requests(endpoint).map((request) => request.body),
  /** Answers the newest request to an endpoint with one of `mocks/answers.ts`. */
  answer(endpoint, response) {
    const request = wire.requests(endpoint).at(-1);
    expect(request, `a request to ${endpoint}`).toBeDefined();
    Object.assign(request, { open: false, stored: response.ok && !isPage(response) });
    request.respond(response);
  },
  /** The page has stopped waiting for the newest request to an endpoint. */
  abandon(endpoint) {
    wire.requests(endpoint).at(-1).open = false;
  },
  /** Ends every request that is still open, or on its way. */
  cutOff() {
    page += 1;
    for (const request of requests) {
      request.open = false;
      request.respond(answers.drop());
    }
  },
};

function onUnhandledRequest(request) {
  const { origin, pathname } = new URL(request.url);
  if (origin === location.origin && !pathname.startsWith('/functions/')) return;
  strays.push(request.url);
  throw new Error(`No mock for ${request.url}`);
}

async function start() {
  // msw switches itself off on `beforeunload`, which the walks fire to look for a prompt.
  const listen = addEventListener.bind(window);
  const spy = vi.spyOn(window, 'addEventListener').mockImplementation((type, ...rest) => {
    if (type !== 'beforeunload') listen(type, ...rest);
  });
  await worker.start({ quiet: true, onUnhandledRequest });
  spy.mockRestore();
}

let started;
export const startWire = () => (started ??= start());

/** Ends the requests still open, and gives the addresses that had no mock. */
export function resetWire() {
  const unmocked = strays;
  wire.cutOff();
  requests = [];
  strays = [];
  return unmocked;
}
