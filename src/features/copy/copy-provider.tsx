import { createContext, type ReactNode, use, useState } from 'react';
import { startWriting } from '#effects/clipboard.ts';
import type { CopyItem } from '#machines/copy-feedback.ts';
import { late } from '#ui/late.tsx';
import { useLateSelector } from '#ui/use-late-selector.ts';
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
  // Two showcases can use one label, so the text is compared too.
  const status = useLateSelector(use(CopyActor), (state) => {
    const copied = state?.context.item;
    return state && copied?.label === item.label && copied.text === item.text
      ? state.value
      : 'idle';
  });
  return {
    status,
    copy() {
      startWriting(item.text);
      copier.send({ type: 'copy', item });
    },
  };
}
