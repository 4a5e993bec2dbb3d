import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine, StateValue } from 'xstate';

/** One line of the event log, from the stepper or from an actor of the running site. */
export type Step = {
  event: AnyEventObject;
  /** Ids of the transitions taken; none when the machine ignored the event. */
  taken: string[];
  value: StateValue;
  context: unknown;
  /** The step's description, when it comes from a model-based test. */
  says?: string;
  /** Why the stepper did something other than what the machine would have done. */
  remark?: string;
  /** What a guard, an action or an effect's input threw. */
  error?: string;
  /** The step's side effects: effects started, timers set, events emitted. */
  effects?: { name: string; detail?: unknown }[];
  /** Only the stepper has this. It holds the history states and children that `value` lacks. */
  snapshot?: AnyMachineSnapshot;
};

export const activeStates = (machine: AnyStateMachine, { value, context }: Step) =>
  machine.resolveState({ value, context })._nodes;

/** Errors have no enumerable fields, so plain JSON would show them as `{}`. */
export const toJson = (value: unknown) =>
  JSON.stringify(value, (_, part) => (part instanceof Error ? String(part) : part), 2) ?? '';
