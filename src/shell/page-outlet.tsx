import { Outlet, useMatches, useRouter } from '@tanstack/react-router';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { ArrivedByLink } from '#ui/arrival.ts';

const layOut = (whole: boolean) => document.documentElement.toggleAttribute('data-laid-out', whole);

/**
 * A new page lays out only what is near the screen (see the global styles). The rest follows at
 * the first scroll, and at once for Back and Forward, which must find true positions.
 */
export function PageOutlet() {
  const { history } = useRouter();
  const page = useMatches({ select: (matches) => matches.at(-1)?.routeId });
  const isReturn = useRef(false);
  const [byLink, setByLink] = useState(false);

  useEffect(
    () =>
      history.subscribe(({ action }) => {
        isReturn.current = action.type !== 'PUSH' && action.type !== 'REPLACE';
        setByLink(!isReturn.current);
      }),
    [history],
  );

  useLayoutEffect(() => {
    layOut(isReturn.current);
    const onScroll = () => scrollY > 0 && layOut(true);
    addEventListener('scroll', onScroll, { passive: true });
    return () => removeEventListener('scroll', onScroll);
  }, [page]);

  return (
    <ArrivedByLink value={byLink}>
      <Outlet />
    </ArrivedByLink>
  );
}
