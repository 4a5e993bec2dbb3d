import { Outlet, useMatches, useRouter } from '@tanstack/react-router';
import { useCallback, useEffectEvent, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import { ArrivedByLink } from '#ui/arrival.ts';

declare global {
  interface Window {
    /** Settles when the whole fonts have replaced the letters that a built page carries. */
    wholeFonts?: Promise<void>;
  }
}

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A section at a time, since all at once would stop a slow phone for a fifth of a second. */
async function layOutTheRest(signal: AbortSignal) {
  // Or their coming would lay it all out again.
  await window.wholeFonts;
  const parts = document.querySelectorAll('main section + section, body > footer');
  for (const part of [...parts, document.documentElement]) {
    await nextFrame();
    if (signal.aborted) return;
    part.toggleAttribute('data-laid-out', true);
  }
}

/**
 * A new page shows its first screen first (see the global styles), and then lays out the rest.
 * Back and Forward get the whole page at once, since they must find their place in it.
 */
export function PageOutlet() {
  const { history } = useRouter();
  const page = useMatches({ select: (matches) => matches.at(-1)?.routeId });
  // A store, as the router is: state set by Back can render after the page that needed it.
  const arrival = useRef<boolean>(undefined);
  const subscribe = useCallback(
    (notify: () => void) =>
      history.subscribe(({ action }) => {
        arrival.current = ['PUSH', 'REPLACE'].includes(action.type);
        // Before the router restores the place, which it may do ahead of this component's effects.
        if (!arrival.current) document.documentElement.toggleAttribute('data-laid-out', true);
        notify();
      }),
    [history],
  );
  const read = () => arrival.current;
  const byLink = useSyncExternalStore(subscribe, read, read);

  const arrive = useEffectEvent(() => {
    if (byLink) document.documentElement.removeAttribute('data-laid-out');
  });
  useLayoutEffect(() => {
    arrive();
    const stop = new AbortController();
    void layOutTheRest(stop.signal);
    return () => stop.abort();
  }, [page]);

  return (
    <ArrivedByLink value={byLink ?? false}>
      <Outlet />
    </ArrivedByLink>
  );
}
