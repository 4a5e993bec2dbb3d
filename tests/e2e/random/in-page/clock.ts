/**
 * Runs in every page before its scripts. Time stands still until the walk moves it, and the walk
 * can tell when the page has nothing left to do. Playwright's clock gives only the first.
 * It makes the global `walk`, to which the other scripts in this folder add.
 */
export function installClock() {
  const real = {
    setTimeout: setTimeout.bind(window),
    frame: requestAnimationFrame.bind(window),
    channel: new MessageChannel(),
  };
  // A cookie carries the time to the next page. Storage would wake the site's listeners.
  const inCookie = () => Number(/walk-now=(\d+)/.exec(document.cookie)?.[1] ?? 0);
  const born = inCookie();
  let now = born;
  let ids = 0;
  let changes = 0;
  const work = new Map<Promise<unknown>, string>();
  const timers = new Map<number, { at: number; run: () => void; every?: number }>();
  const frames = new Map<number, () => void>();

  function track<Result>(what: string, promise: Promise<Result>) {
    const done = () => work.delete(settled);
    const settled: Promise<unknown> = promise.then(done, done);
    work.set(settled, what);
    return promise;
  }

  const schedule =
    (repeats: boolean) =>
    (run: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) => {
      const every = repeats ? Math.max(delay, 1) : undefined;
      timers.set(++ids, { at: now + Math.max(delay, 0), run: () => run(...args), every });
      return ids;
    };
  const nextFrame = (argument: () => unknown) => (run: (argument: unknown) => void) => {
    frames.set(++ids, () => run(argument()));
    return ids;
  };

  performance.now = () => now - born;
  Object.assign(window, {
    Date: new Proxy(Date, {
      construct: (target, args, made) =>
        Reflect.construct(target, args.length ? args : [now], made),
      get: (target, key) => (key === 'now' ? () => now : Reflect.get(target, key)),
    }),
    setTimeout: schedule(false),
    setInterval: schedule(true),
    clearTimeout: (id: number) => timers.delete(id),
    clearInterval: (id: number) => timers.delete(id),
    requestAnimationFrame: nextFrame(() => now - born),
    requestIdleCallback: nextFrame(() => ({ didTimeout: false, timeRemaining: () => 50 })),
    cancelAnimationFrame: (id: number) => frames.delete(id),
    cancelIdleCallback: (id: number) => frames.delete(id),
  });
  new MutationObserver(() => changes++).observe(document, { childList: true, subtree: true });

  const nextTask = () =>
    new Promise((resolve) => {
      real.channel.port1.addEventListener('message', resolve, { once: true });
      real.channel.port1.start();
      real.channel.port2.postMessage(0);
    });

  async function finishWork() {
    do {
      await Promise.all(work.keys());
      await nextTask();
    } while (work.size > 0);
  }

  function attempt(run: () => void) {
    try {
      run();
    } catch (error) {
      reportError(error);
    }
  }

  function runTimer(limit: number) {
    const [first] = [...timers].sort(([, a], [, b]) => a.at - b.at);
    if (!first || first[1].at > limit) return false;
    const [id, timer] = first;
    now = Math.max(now, timer.at);
    if (timer.every) timer.at = now + timer.every;
    else timers.delete(id);
    attempt(timer.run);
    return true;
  }

  /** A toast asks for frames as long as it shows, so they stop once they change nothing. */
  async function rest() {
    for (let still = 0; still < 3;) {
      const before = changes;
      do await finishWork();
      while (runTimer(now));
      for (const [id, run] of Array.from(frames)) if (frames.delete(id)) attempt(run);
      await finishWork();
      still = changes === before ? still + 1 : 0;
    }
  }

  const setCookie = () => (document.cookie = `walk-now=${now}; path=/`);

  async function runUntil(time: number) {
    await rest();
    while (runTimer(time)) await rest();
    if (now >= time) return;
    now = time;
    setCookie();
    await rest();
  }

  /** As on a device that has slept, each timer that fell due meanwhile fires once. */
  function wakeAt(time: number) {
    now = time;
    setCookie();
  }

  // A page from the back/forward cache no longer waits for the page that it left for.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    work.clear();
    now = inCookie();
    walk.shows++;
  });

  const waitsFor = () => [...work.values()];
  Object.assign(window, { walk: { real, born, shows: 1, track, runUntil, wakeAt, waitsFor } });
}
