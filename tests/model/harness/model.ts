import { initialTransition, transition } from 'xstate';
import { copyOf } from '#tools/visualizer/model/rehearse.ts';

export const eventOf = (step, flow) =>
  typeof step.event === 'function' ? step.event(flow) : step.event;

/**
 * The visit as logic that @xstate/graph can explore: the production machine, and whether the
 * visitor is `away` on another page. Its events are the scenario's steps, by their index.
 */
export function visitModel(production, { input, opening, steps, facts }) {
  // Planning never starts an effect, but XState warns about each one that is not supplied.
  const machine = copyOf(production);
  const send = (flow, event) => (event ? transition(machine, flow, event)[0] : flow);
  const start = (given = input) => send(initialTransition(machine, given)[0], opening);

  function isPossible(step, { flow, away }) {
    const event = eventOf(step, flow);
    const place = step.place ?? (event?.type.startsWith('xstate.') ? 'anywhere' : 'here');
    if (place === (away ? 'here' : 'away') || step.when?.(flow) === false) return false;
    return Boolean(step.reloads || step.moves || !event || flow.can(event));
  }

  return {
    logic: {
      getInitialSnapshot: () => ({ status: 'active', flow: start(), away: false }),
      transition({ flow, away }, { step: index }) {
        const step = steps[index];
        const event = eventOf(step, flow);
        const from = step.reloads ? start(step.input?.(flow)) : flow;
        return {
          status: 'active',
          flow: send(from, event),
          away: step.moves ? !away : away,
        };
      },
    },
    keyOf: ({ flow, away }) => JSON.stringify([flow.value, facts(flow.context), away]),
    eventsAt: (state) =>
      steps.flatMap((step, index) =>
        isPossible(step, state) ? { type: 'step', step: index } : [],
      ),
  };
}
