import { useCallback, useSyncExternalStore } from 'react';

type Actor<State> = {
  subscribe: (onChange: () => void) => { unsubscribe: () => void };
  getSnapshot: () => State;
};

/** `useSelector` for an actor that may not have loaded yet. The real one would import XState. */
export function useLateSelector<State, Value>(
  actor: Actor<State> | null,
  select: (state: State | undefined) => Value,
) {
  const subscribe = useCallback(
    (onChange: () => void) => actor?.subscribe(onChange).unsubscribe ?? (() => {}),
    [actor],
  );
  const read = () => select(actor?.getSnapshot());
  return useSyncExternalStore(subscribe, read, read);
}
