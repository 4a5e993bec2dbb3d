import { useSelector } from '@xstate/react';
import { type Ref, useImperativeHandle } from 'react';
import { createActor, type ActorRefFrom, fromPromise } from 'xstate';
import { copyWords } from '#content/showcases/words.ts';
import { finishWriting } from '#effects/clipboard.ts';
import { visitActor } from '#effects/visit.ts';
import { copyFeedback, type CopyItem } from '#machines/copy-feedback.ts';
import { css } from '#panda/css';

const logic = copyFeedback.provide({
  actors: { writeClipboard: fromPromise(({ input }) => finishWriting(input)) },
});

const copyActor = visitActor((options) => createActor(logic, options));

export type CopyActorRef = ActorRefFrom<typeof copyFeedback>;

export const send = (event: { type: 'copy'; item: CopyItem }) => copyActor().start().send(event);

/** Hands the actor to the page's copy buttons, and tells screen readers what was copied. */
export function View({ ref }: { ref: Ref<CopyActorRef> }) {
  const actor = copyActor();
  useImperativeHandle(ref, () => actor, [actor]);

  const copied = useSelector(
    actor,
    (state) => state.matches('copied') && state.context.item?.label,
  );
  return (
    <output className={css({ srOnly: true })}>{copied && copyWords.announceCopied(copied)}</output>
  );
}
