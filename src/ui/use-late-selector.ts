import { useCallback, useSyncExternalStore } from 'react';

type Actor<State> = {
  subscribe: (onChange: () => void) => { unsubscribe: () => void };
  getSnapshot: () => State;
};

/** `useSelector` for an actor that has perhaps not loaded yet. The real one would bring XState along. */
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
