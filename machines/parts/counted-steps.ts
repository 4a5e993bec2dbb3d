import { isMachineSnapshot, type InspectionEvent } from 'xstate';
import { stepsOf, type CountedFlow, type CountedStep } from '#domain/counting.ts';

type Microstep = { answers: { selectedTimeFinnish?: string }; errors: object; event: string };

/** Most steps are reached on entering their state. These also need a condition to hold. */
const conditions: Partial<Record<CountedStep, (microstep: Microstep) => unknown>> = {
  started: ({ event }) => event === 'change',
  'time chosen': ({ answers }) => answers.selectedTimeFinnish,
  // A slot that someone else took also shows as an error, but is not the visitor's mistake.
  mistake: ({ errors, event }) =>
    Object.keys(errors).length > 0 && !['xstate.done.actor.send', 'change'].includes(event),
};

/**
 * The steps whose tags are active: `count:<step>`, or `count:<flow>:<step>` where flows share a
 * chart. Read from microsteps, as a subscriber never sees a state that is left in the same instant.
 */
export function stepsReached(flow: CountedFlow, inspection: InspectionEvent) {
  if (inspection.type !== '@xstate.microstep' || !isMachineSnapshot(inspection.snapshot)) return [];
  const { tags, context } = inspection.snapshot;
  const microstep: Microstep = { ...context, event: inspection.event.type };
  return stepsOf(flow)
    .filter((step) => tags.has(`count:${step}`) || tags.has(`count:${flow}:${step}`))
    .filter((step) => (conditions[step] ?? Boolean)(microstep));
}
