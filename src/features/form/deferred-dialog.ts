import { useEffect, useReducer } from 'react';
import { useDeferred } from '#ui/use-deferred.ts';

/**
 * For a dialog whose machine loads with it, after the first page. Presses are counted here, since
 * they may come before there is a machine to hear them.
 */
export function useDeferredDialog<Module>(load: () => Promise<Module>) {
  const [presses, press] = useReducer((count: number) => count + 1, 0);
  return { loaded: useDeferred(load, presses > 0), presses, press };
}

export function useOpenOnPress(
  actor: { send: (event: { type: 'open' }) => void },
  presses: number,
) {
  useEffect(() => {
    if (presses > 0) actor.send({ type: 'open' });
  }, [actor, presses]);
}
