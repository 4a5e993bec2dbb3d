import { Outlet, useMatches, useRouter } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { ArrivedByLink } from '#ui/arrival.ts';

/**
 * A page reached by a link shows its first screen first, and lays out the rest at the first scroll.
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
  useLayoutEffect(() => arrive(), [page]);

  return (
    <ArrivedByLink value={byLink ?? false}>
      <Outlet />
    </ArrivedByLink>
  );
}
