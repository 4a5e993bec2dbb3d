import { createActor, type Actor, type AnyActorLogic, type InputFrom } from 'xstate';
import { actorOptions } from '#machines/parts/actor-options.ts';

/**
 * Gives the visit's one actor for a flow, made on first use. It outlives the page that asked for
 * it, and is not started here, so that a prerender can read it. One that has crashed is replaced.
 */
export function visitActor<Logic extends AnyActorLogic>(
  logic: Logic,
  { input, join }: { input?: () => InputFrom<Logic>; join?: (actor: Actor<Logic>) => void } = {},
) {
  let actor: Actor<Logic> | undefined;
  return () => {
    const snapshot: { status: string } | undefined = actor?.getSnapshot();
    if (actor && snapshot?.status === 'active') return actor;
    actor = createActor<AnyActorLogic>(logic, {
      ...actorOptions,
      input: input?.(),
    }) as Actor<Logic>;
    join?.(actor);
    return actor;
  };
}
