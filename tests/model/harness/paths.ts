import { getShortestPaths, getSimplePaths } from '@xstate/graph';
import { visitModel } from './model.ts';

const hopsOf = (path) => path.steps.slice(1).map(({ event, state }) => ({ event, state }));
const nameOf = (hops) => hops.map(({ event }) => `${event.step},`).join('');

const LONGEST_TOUR = 25;

/**
 * Paths that take every edge. Each goes on along edges not yet taken, which makes for fewer paths,
 * and for visits that hold a second request.
 */
function edgePaths({ logic, keyOf, eventsAt }, shortest) {
  const taken = new Set();
  const edge = (state, event) => `${keyOf(state)} ${event.step}`;
  const untaken = (state) => eventsAt(state).find((event) => !taken.has(edge(state, event)));
  return shortest.flatMap((path) => {
    const paths = [];
    while (untaken(path.state)) {
      const hops = hopsOf(path);
      let { state } = path;
      do {
        const event = untaken(state);
        taken.add(edge(state, event));
        state = logic.transition(state, event);
        hops.push({ event, state });
      } while (hops.length < LONGEST_TOUR && untaken(state));
      paths.push(hops);
    }
    return paths;
  });
}

/**
 * Every simple path over a scenario's main steps, and every edge over all of them: simple paths
 * never revisit a state, so alone they would miss Previous, retries and self-transitions.
 */
export function planPaths(machine, scenario) {
  const model = visitModel(machine, scenario);
  const options = (usable) => ({
    serializeState: model.keyOf,
    serializeEvent: (event) => String(event.step),
    events: (state) => model.eventsAt(state).filter(({ step }) => usable(scenario.steps[step])),
  });
  const simple = getSimplePaths(
    model.logic,
    options((step) => !step.variant),
  );
  const shortest = getShortestPaths(
    model.logic,
    options(() => true),
  );

  const all = [...simple.map(hopsOf), ...edgePaths(model, shortest)];
  const paths = new Map(all.map((hops) => [nameOf(hops), hops]));
  const names = [...paths.keys()];
  return {
    initial: model.logic.getInitialSnapshot(),
    count: paths.size,
    // Every step is asserted, so a path is also walked by any longer one that starts with it.
    longest: names
      .filter((name) => !names.some((other) => other !== name && other.startsWith(name)))
      .map((name) => paths.get(name)),
  };
}
