import { getStateNodes } from '@xstate/graph';
import { transitionsFrom } from '#tools/visualizer/model/graph.ts';

export const stateName = (node) => node.path.join('.');

export const statesOf = (machine) =>
  getStateNodes(machine.root).filter((node) => node.type !== 'history');

/** Names a transition the same way in the production machine and in a `provide`d copy. */
export function transitionName(transition) {
  const { source, eventType, guard, target } = transition;
  const branch = transitionsFrom(source)
    .filter((other) => other.eventType === eventType)
    .indexOf(transition);
  const condition = guard
    ? ` [${typeof guard === 'string' ? guard : (guard.type ?? 'guard')}]`
    : '';
  const to = target?.map(stateName).join(', ') || 'itself';
  return `${stateName(source) || source.id}: ${eventType || 'always'} #${branch + 1}${condition} → ${to}`;
}

export const transitionsOf = (machine) =>
  [machine.root, ...statesOf(machine)].flatMap(transitionsFrom).map(transitionName);
