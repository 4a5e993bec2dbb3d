import { useActorRef, useSelector } from '@xstate/react';
import { type Ref, useEffect, useImperativeHandle } from 'react';
import { type ActorRefFrom, fromPromise } from 'xstate';
import { copyWords } from '#content/showcases/words.ts';
import { actorOptions } from '#effects/actor-options.ts';
import { writeClipboard } from '#effects/clipboard.ts';
import { copyFeedback, type CopyItem } from '#machines/copy-feedback.ts';
import { css } from '#panda/css';

const logic = copyFeedback.provide({
  actors: { writeClipboard: fromPromise(({ input }) => writeClipboard(input)) },
});

export type CopyActorRef = ActorRefFrom<typeof copyFeedback>;

/** Runs the machine, and tells screen readers what was copied. */
export function CopyActor({ ref, earlyPress }: { ref: Ref<CopyActorRef>; earlyPress?: CopyItem }) {
  const actor = useActorRef(logic, actorOptions);
  useImperativeHandle(ref, () => actor, [actor]);
  useEffect(() => {
    if (earlyPress) actor.send({ type: 'copy', item: earlyPress });
  }, [actor, earlyPress]);

  const copied = useSelector(
    actor,
    (state) => state.matches('copied') && state.context.item?.label,
  );
  return (
    <output className={css({ srOnly: true })}>{copied && copyWords.announceCopied(copied)}</output>
  );
}
