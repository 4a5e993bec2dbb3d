import type { AnyStateNode } from 'xstate';
import { childrenOf, destinationsOf, statesIn, transitionsFrom, type Transition } from './graph.ts';

/** All the transitions between two drawn states share one arrow. */
export type Link = { id: string; from: AnyStateNode; to: AnyStateNode; transitions: Transition[] };

export type Outline = ReturnType<typeof outlineOf>;

/** What is drawn of a machine. A folded state stands in for everything inside it. */
export function outlineOf(root: AnyStateNode, folded: AnyStateNode[]) {
  const inside = (state: AnyStateNode) => (folded.includes(state) ? [] : childrenOf(state));
  const drawnIn = (state: AnyStateNode): AnyStateNode[] => [
    state,
    ...inside(state).flatMap(drawnIn),
  ];
  const states = drawnIn(root);
  const drawnAs = (state: AnyStateNode): AnyStateNode =>
    states.includes(state) ? state : drawnAs(state.parent ?? root);

  const links = new Map<string, Link>();
  for (const transition of statesIn(root).flatMap(transitionsFrom)) {
    const from = drawnAs(transition.source);
    for (const to of destinationsOf(transition).map(drawnAs)) {
      if (to === from) continue;
      const id = `${from.id}>${to.id}`;
      const transitions = [...(links.get(id)?.transitions ?? []), transition];
      links.set(id, { id, from, to, transitions });
    }
  }
  return { root, states, inside, links: [...links.values()] };
}

const shapeOf = (state: AnyStateNode) =>
  statesIn(state)
    .map(({ key }) => key)
    .join();

const hasInnerPart = (state: AnyStateNode) =>
  childrenOf(state).some((child) => childrenOf(child).length > 0);

/**
 * The states that can be folded: deeply nested ones, and shared parts such as `sending`. A state
 * that holds such a part is the flow itself, even if another machine's has the same outline.
 */
export function foldingParts(root: AnyStateNode, roots: AnyStateNode[]) {
  const elsewhere = roots.flatMap((other) => (other === root ? [] : statesIn(other).map(shapeOf)));
  const isShared = (state: AnyStateNode) =>
    elsewhere.includes(shapeOf(state)) && !hasInnerPart(state);
  return statesIn(root).filter(
    (state) => childrenOf(state).length > 0 && (state.path.length > 2 || isShared(state)),
  );
}
