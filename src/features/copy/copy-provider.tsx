import {
  createContext,
  type ReactNode,
  use,
  useCallback,
  useState,
  useSyncExternalStore,
} from 'react';
import type { CopyItem } from '#machines/copy-feedback.ts';
import { useDeferred } from '#ui/use-deferred.ts';
import type { CopyActorRef } from './copy-actor.tsx';

type Copier = { actor: CopyActorRef | null; copy(item: CopyItem): void };

const CopyContext = createContext<Copier | undefined>(undefined);
const loadActor = () => import('./copy-actor.tsx');

/** XState stays out of the first load, so a press that comes before it is held until it arrives. */
export function CopyProvider({ children }: { children: ReactNode }) {
  const [actor, setActor] = useState<CopyActorRef | null>(null);
  const [earlyPress, setEarlyPress] = useState<CopyItem>();
  const loaded = useDeferred(loadActor, Boolean(earlyPress));
  const copy = (item: CopyItem) =>
    actor ? actor.send({ type: 'copy', item }) : setEarlyPress(item);
  return (
    <CopyContext value={{ actor, copy }}>
      {children}
      {loaded && <loaded.CopyActor ref={setActor} earlyPress={earlyPress} />}
    </CopyContext>
  );
}

/** The machine's state as one item sees it: `idle` while another is being copied. */
export function useCopy(item: CopyItem) {
  const copier = use(CopyContext);
  if (!copier) throw new Error('A copy button needs a <CopyProvider> above it');
  const { actor } = copier;

  // `useSelector` would bring XState along.
  const subscribe = useCallback(
    (onChange: () => void) => actor?.subscribe(onChange).unsubscribe ?? (() => {}),
    [actor],
  );
  const read = () => {
    const state = actor?.getSnapshot();
    return state?.context.item?.label === item.label ? state.value : 'idle';
  };
  return { status: useSyncExternalStore(subscribe, read, read), copy: () => copier.copy(item) };
}
