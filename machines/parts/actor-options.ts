import type { ActorOptions, AnyActorLogic } from 'xstate';

/**
 * Spread into the options of every actor the site starts. Empty in production; the visualizer
 * fills in `inspect` to follow the site, and the model-based tests add a simulated `clock`.
 */
export const actorOptions: Pick<ActorOptions<AnyActorLogic>, 'clock' | 'inspect'> = {};
