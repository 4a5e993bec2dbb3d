import { StateMachine, type AnyActor, type AnyMachineSnapshot, type InspectionEvent } from 'xstate';
import { idOf } from './graph.ts';
import type { Step } from './step.ts';

/** Gives an actor's `inspect` option, which reports each event that a machine handles as a step. */
export function recorder(onStep: (step: Step, actor: AnyActor, hasEnded: boolean) => void) {
  const taken = new WeakMap<object, string[]>();
  return (inspection: InspectionEvent) => {
    const actor = inspection.actorRef as AnyActor;
    if (!(actor.logic instanceof StateMachine)) return;
    if (inspection.type === '@xstate.event') taken.set(actor, []);
    if (inspection.type === '@xstate.microstep') {
      taken.get(actor)?.push(...inspection._transitions.map(idOf));
    }
    if (inspection.type === '@xstate.snapshot') {
      const { value, context, status } = inspection.snapshot as AnyMachineSnapshot;
      const step = { event: inspection.event, taken: taken.get(actor) ?? [], value, context };
      onStep(step, actor, status !== 'active');
    }
  };
}

/** Adds a step to a log. Consecutive `change` events in one state are merged. */
export function withStep(steps: Step[], step: Step) {
  const last = steps.at(-1);
  const goesOn =
    last?.event.type === 'change' &&
    step.event.type === 'change' &&
    String(last.taken) === String(step.taken);
  if (!goesOn) return [...steps, step];
  const answers = { ...last.event.answers, ...step.event.answers };
  return steps.with(-1, { ...step, event: { ...step.event, answers } });
}
