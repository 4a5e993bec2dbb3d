import { startTransition, useEffect, useEffectEvent, useState } from 'react';

/** Dispatched on `window` when something the visitor asked for could not be fetched. */
export const loadFailedEvent = 'clerestory:load-failed';
/** Dispatched on `window` when a later try succeeds. */
export const loadRecoveredEvent = 'clerestory:load-recovered';

/** A fetch that hangs never fails, so after this long the visitor is offered a retry all the same. */
const TIMEOUT_MS = 8000;

function whenIdle(run: () => void, signal: AbortSignal) {
  const runUnlessAborted = () => signal.aborted || run();
  const schedule = () =>
    'requestIdleCallback' in globalThis
      ? requestIdleCallback(runUnlessAborted)
      : setTimeout(runUnlessAborted, 200);
  if (document.readyState === 'complete') schedule();
  else addEventListener('load', schedule, { signal });
}

/**
 * A module kept out of the first load: fetched when `wanted`, or else once the page is idle.
 * `React.lazy` would hold it back for 300 ms, which a visitor feels.
 * After a failure it is fetched again on reconnect and on the next click.
 */
export function useDeferred<Module>(load: () => Promise<Module>, wanted: boolean) {
  const [loaded, setLoaded] = useState<{ module: Module }>();
  const fetchModule = useEffectEvent(load);

  useEffect(() => {
    if (loaded) return;
    const stop = new AbortController();
    const { signal } = stop;

    async function attempt(retry?: Event) {
      let failed = Boolean(retry);
      const timeout = setTimeout(() => {
        failed = wanted && !signal.aborted;
        if (failed) dispatchEvent(new Event(loadFailedEvent));
      }, TIMEOUT_MS);
      try {
        const module = await fetchModule();
        if (signal.aborted) return;
        if (failed) dispatchEvent(new Event(loadRecoveredEvent));
        // As a transition it is rendered in slices, between taps.
        startTransition(() => setLoaded({ module }));
      } catch {
        if (!wanted || signal.aborted) return;
        dispatchEvent(new Event(loadFailedEvent));
        addEventListener('online', attempt, { signal });
        addEventListener('click', attempt, { signal });
      } finally {
        clearTimeout(timeout);
      }
    }

    if (wanted) void attempt();
    else whenIdle(attempt, signal);
    return () => stop.abort();
  }, [loaded, wanted]);

  return loaded?.module;
}
