import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

export type Transition = AnyTransitionDefinition & { delay?: number | string };

export const childrenOf = (state: AnyStateNode): AnyStateNode[] => Object.values(state.states);

/** A state and everything inside it, parents first. */
export const statesIn = (state: AnyStateNode): AnyStateNode[] => [
  state,
  ...childrenOf(state).flatMap(statesIn),
];

export const transitionsFrom = (state: AnyStateNode): Transition[] => [
  ...[...state.transitions.values()].flat(),
  ...(state.always ?? []),
];

/** The same in the site's copy of a machine as in the visualizer's. */
export const idOf = (transition: Transition) =>
  `${transition.source.id}/${transitionsFrom(transition.source).indexOf(transition)}`;

export const isEventless = (transition: Transition) => transition.eventType === '';

/** The other states that it leads to; none when it stays where it is. */
export const destinationsOf = ({ source, target = [] }: Transition): AnyStateNode[] =>
  target.filter((state) => state !== source);

/** The id of the invoked effect whose outcome the transition waits for, if it waits for one. */
export function outcomeOf({ eventType }: Transition) {
  const [, kind, effect] = /^xstate\.(done|error)\.actor\.(.+)$/.exec(eventType) ?? [];
  return effect ? { effect, failed: kind === 'error' } : undefined;
}
