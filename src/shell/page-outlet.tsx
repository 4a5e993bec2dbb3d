import { Outlet, useMatches, useRouter } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { ArrivedByLink } from '#ui/arrival.ts';

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A section at a time, since all at once would stop a slow phone for a fifth of a second. */
async function layOutTheRest(signal: AbortSignal) {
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
  const [byLink, setByLink] = useState<boolean>();

  useEffect(
    () => history.subscribe(({ action }) => setByLink(['PUSH', 'REPLACE'].includes(action.type))),
    [history],
  );

  const arrive = useEffectEvent(() => {
    if (byLink !== undefined) document.documentElement.toggleAttribute('data-laid-out', !byLink);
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
