import { getAdjacencyMap, getShortestPaths, getSimplePaths, getStateNodes } from '@xstate/graph';
import { fromCallback } from 'xstate';

const hopsOf = (path) => path.steps.slice(1).map(({ event, state }) => ({ event, state }));
const keyOf = (hops) => hops.map(({ event }) => `${event.step},`).join('');

// Planning never starts an effect, but XState warns about each one that is not supplied.
function withIdleEffects(machine) {
  const invoked = [machine.root, ...statesOf(machine)].flatMap((node) => node.invoke);
  const idle = invoked.map(({ src }) => [src, fromCallback(() => {})]);
  return machine.provide({
    actors: { ...Object.fromEntries(idle), ...machine.implementations.actors },
  });
}

/**
 * Every simple path of the production machine, plus one path for each edge: simple paths never
 * revisit a state, so alone they would miss Previous, retries and self-transitions.
 */
export function planPaths(production, { input, steps, facts }) {
  const machine = withIdleEffects(production);
  const serializeState = (snapshot) => JSON.stringify([snapshot.value, facts(snapshot.context)]);
  const options = (usable) => ({
    input,
    serializeState,
    serializeEvent: (event) => String(event.step),
    events: (snapshot) =>
      steps.flatMap((step, index) => {
        if (!usable(step) || step.when?.(snapshot) === false) return [];
        const sample = typeof step.event === 'function' ? step.event(snapshot) : step.event;
        const event = { ...sample, step: index };
        return snapshot.can(event) ? [event] : [];
      }),
  });
  const everyStep = options(() => true);
  const simple = getSimplePaths(
    machine,
    options((step) => !step.variant),
  );
  const shortest = new Map(
    getShortestPaths(machine, everyStep).map((path) => [serializeState(path.state), hopsOf(path)]),
  );
  const edges = Object.entries(getAdjacencyMap(machine, everyStep)).flatMap(([from, node]) =>
    Object.values(node.transitions).map((hop) => [...shortest.get(from), hop]),
  );

  const paths = new Map([...simple.map(hopsOf), ...edges].map((hops) => [keyOf(hops), hops]));
  const keys = [...paths.keys()];
  return {
    initial: simple[0].steps[0].state,
    count: paths.size,
    // Every step is asserted, so a path is also walked by any longer one that starts with it.
    longest: keys
      .filter((key) => !keys.some((other) => other !== key && other.startsWith(key)))
      .map((key) => paths.get(key)),
  };
}

export const stateName = (node) => node.path.join('.');

export const statesOf = (machine) =>
  getStateNodes(machine.root).filter((node) => node.type !== 'history');

const outOf = (node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];

/** Names a transition the same way in the production machine and in a `provide`d copy. */
export function transitionName(transition) {
  const { source, eventType, guard, target } = transition;
  const branch = outOf(source)
    .filter((other) => other.eventType === eventType)
    .indexOf(transition);
  const condition = guard
    ? ` [${typeof guard === 'string' ? guard : (guard.type ?? 'guard')}]`
    : '';
  const to = target?.map(stateName).join(', ') || 'itself';
  return `${stateName(source) || source.id}: ${eventType || 'always'} #${branch + 1}${condition} → ${to}`;
}

export const transitionsOf = (machine) =>
  [machine.root, ...statesOf(machine)].flatMap(outOf).map(transitionName);
