import { actorOptions } from '#machines/parts/actor-options.ts';

const actors = new Set();
let listener;

/** Notes each actor that the site makes, and passes on what they all do to the `probe`, if any. */
export function watchActors(probe) {
  listener = probe;
  actorOptions.inspect = (inspection) => {
    if (inspection.type === '@xstate.actor' && !inspection.actorRef._parent) {
      actors.add(inspection.actorRef);
    }
    listener?.(inspection);
  };
}

/** Ends the visit's actors, as closing the page does. Only a started actor can be stopped. */
export function stopActors() {
  for (const actor of actors) {
    if (actor.getSnapshot().status === 'active') actor.start().stop();
    // A closing page unmounts nothing, so what React sends as it unmounts goes unheard.
    actor.send = () => {};
  }
  actors.clear();
}
