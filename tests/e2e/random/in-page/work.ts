import type { Fate, Reply } from '../network.ts';

/** Runs in every page, after the clock, and tells it of each thing that the browser does later. */
export function installWork() {
  const { track, real } = walk;
  const event = (target: EventTarget, ...types: string[]) =>
    new Promise((resolve) => {
      for (const type of types)
        target.addEventListener(type, resolve, { once: true, capture: true });
    });
  /** For events that the browser may withhold, such as the click on a control that has just gone. */
  const orNot = (promise: Promise<unknown>) =>
    Promise.race([promise, new Promise((resolve) => real.setTimeout(resolve, 3000))]);

  function after(owner, method: string, watch: (result) => void) {
    const original = owner[method];
    owner[method] = function (...args: unknown[]) {
      const result = original.apply(this, args);
      watch(result);
      return result;
    };
  }

  // React renders in tasks that it posts to itself.
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const waiting: (() => void)[] = [];
      this.port1.addEventListener('message', () => waiting.shift()?.());
      after(this.port2, 'postMessage', () =>
        track('a render', new Promise<void>((resolve) => waiting.push(resolve))),
      );
    }
  };
  for (const method of ['text', 'json'])
    after(Response.prototype, method, (body) => track('a body', body));
  // The lock manager answers in order, so a free lock is granted before this query returns.
  after(LockManager.prototype, 'request', () => track('a lock', navigator.locks.query()));
  after(History.prototype, 'back', () => track('Back', orNot(event(window, 'popstate'))));
  addEventListener('beforetoggle', () => track('the menu', orNot(event(window, 'toggle'))), true);
  navigation.addEventListener('navigate', ({ destination, downloadRequest }) => {
    if (!destination.sameDocument && destination.url.startsWith('http') && downloadRequest === null)
      track('the next page', new Promise(() => {}));
  });
  addEventListener(
    'touchstart',
    ({ target }) => {
      if (!(target as Element).closest(':disabled')) track('a tap', orNot(event(window, 'click')));
    },
    { capture: true, passive: true },
  );
  track('the page', event(window, 'load'));

  // The walk's server wraps each answer of a function in what the network has done to it.
  const late = new Map<number, (reply: Reply) => void>();
  const send = fetch;
  window.fetch = (address, init = {}) => {
    if (!String(address).includes('/functions/v1/')) return track('a file', send(address, init));
    const { signal, ...rest } = init;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => reject(signal.reason));
      const answer = ({ status, body }: Reply) =>
        resolve(new Response(body, { status, headers: { 'content-type': 'application/json' } }));
      async function carry() {
        const { reply, ticket }: Fate = await (await send(address, rest)).json();
        if (reply) answer(reply);
        else if (ticket) late.set(ticket, answer);
        else reject(new TypeError('Failed to fetch'));
      }
      track('a request', carry()).catch(reject);
    });
  };
  walk.answerLate = (ticket: number, reply: Reply) => late.get(ticket)?.(reply);

  // A tab that is killed gets no last word.
  walk.silence = () => (walk.isSilenced = true);
  for (const type of ['beforeunload', 'pagehide', 'visibilitychange'])
    addEventListener(type, (last) => walk.isSilenced && last.stopImmediatePropagation(), true);

  const open = window.open.bind(window);
  walk.opened = 0;
  walk.copyTab = () => {
    const copy = open(location.href);
    if (copy) copy.opener = null;
    walk.opened++;
  };
  addEventListener('click', ({ target, defaultPrevented }) => {
    if (!defaultPrevented && (target as Element).closest('a[target=_blank]')) walk.opened++;
  });
  window.open = (...args) => {
    const tab = document.cookie.includes('walk-popups=refused') ? null : open(...args);
    if (tab) walk.opened++;
    return tab;
  };
}
