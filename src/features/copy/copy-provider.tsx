import { useActorRef, useSelector } from '@xstate/react';
import { createContext, type ReactNode, use } from 'react';
import { type ActorRefFrom, fromPromise } from 'xstate';
import { copyWords } from '#content/showcases/words.ts';
import { actorOptions } from '#effects/actor-options.ts';
import { writeClipboard } from '#effects/clipboard.ts';
import { copyFeedback } from '#machines/copy-feedback.ts';
import { css } from '#panda/css';

const logic = copyFeedback.provide({
  actors: { writeClipboard: fromPromise(({ input }) => writeClipboard(input)) },
});

const CopyContext = createContext<ActorRefFrom<typeof copyFeedback> | undefined>(undefined);

export function CopyProvider({ children }: { children: ReactNode }) {
  const actor = useActorRef(logic, actorOptions);
  const copied = useSelector(
    actor,
    (state) => state.matches('copied') && state.context.item?.label,
  );
  return (
    <CopyContext value={actor}>
      {children}
      <output className={css({ srOnly: true })}>
        {copied && copyWords.announceCopied(copied)}
      </output>
    </CopyContext>
  );
}

export function useCopyFeedback() {
  const actor = use(CopyContext);
  if (!actor) throw new Error('A copy button needs a <CopyProvider> above it');
  return actor;
}
