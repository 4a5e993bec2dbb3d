import { actorOptions } from '#machines/parts/actor-options.ts';

/**
 * Gives the visit's one actor for a flow, made on first use. It outlives the page that asked for
 * it, and is not started here, so that a prerender can read it. One that has crashed is replaced.
 */
export function visitActor<Actor extends { getSnapshot(): { status: string } }>(
  create: (options: typeof actorOptions) => Actor,
  onCreated?: (actor: Actor) => void,
) {
  let actor: Actor | undefined;
  return () => {
    if (actor?.getSnapshot().status === 'active') return actor;
    actor = create(actorOptions);
    onCreated?.(actor);
    return actor;
  };
}
