import {
  createContext,
  type ReactNode,
  use,
  useCallback,
  useState,
  useSyncExternalStore,
} from 'react';
import { startWriting } from '#effects/clipboard.ts';
import type { CopyItem } from '#machines/copy-feedback.ts';
import { late } from '#ui/late.tsx';
import type { CopyActorRef } from './copy-actor.tsx';

const copier = late(() => import('./copy-actor.tsx'));

/** Empty until the machine has loaded. */
const CopyActor = createContext<CopyActorRef | null>(null);

export function CopyProvider({ children }: { children: ReactNode }) {
  const [actor, setActor] = useState<CopyActorRef | null>(null);
  return (
    <CopyActor value={actor}>
      {children}
      <copier.Part ref={setActor} />
    </CopyActor>
  );
}

/** The machine's state as one item sees it: `idle` while another is being copied. */
export function useCopy(item: CopyItem) {
  const actor = use(CopyActor);

  // `useSelector` would bring XState along.
  const subscribe = useCallback(
    (onChange: () => void) => actor?.subscribe(onChange).unsubscribe ?? (() => {}),
    [actor],
  );
  // Two showcases can use one label, so the text is compared too.
  const read = () => {
    const state = actor?.getSnapshot();
    const copied = state?.context.item;
    return state && copied?.label === item.label && copied.text === item.text
      ? state.value
      : 'idle';
  };
  return {
    status: useSyncExternalStore(subscribe, read, read),
    copy() {
      startWriting(item.text);
      copier.send({ type: 'copy', item });
    },
  };
}
