// Runs one transition of a machine with no side effects. XState cannot be told which branch
// to take, so a copy is rewired for each branch: `provide` builds new state nodes every time.
import {
  fromCallback,
  initialTransition,
  transition as run,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
} from 'xstate';
import { idOf, isEventless, statesIn, transitionsFrom, type Transition } from './graph.ts';
import { duration } from './labels.ts';
import type { Step } from './step.ts';

const idle = fromCallback(() => {});

export function copyOf(machine: AnyStateMachine) {
  const effects = statesIn(machine.root).flatMap((state) => state.invoke);
  return machine.provide({ actors: Object.fromEntries(effects.map(({ src }) => [src, idle])) });
}

type Rewire = (copy: AnyStateMachine) => void;

const copies = new WeakMap<AnyStateMachine, Map<string, AnyStateMachine>>();

/** One click can rehearse thousands of steps, so the copy for each `purpose` is made once. */
function rewired(machine: AnyStateMachine, purpose: string, rewire: Rewire) {
  const made = copies.get(machine) ?? new Map<string, AnyStateMachine>();
  let copy = made.get(purpose);
  if (!copy) {
    copy = copyOf(machine);
    rewire(copy);
    copies.set(machine, made.set(purpose, copy));
  }
  return copy;
}

function resume(copy: AnyStateMachine, { value, context, snapshot }: Step): AnyMachineSnapshot {
  const remembered = Object.entries<AnyStateNode[]>(snapshot?.historyValue ?? {});
  const historyValue = Object.fromEntries(
    remembered.map(([id, states]) => [id, states.map((state) => copy.getStateNodeById(state.id))]),
  );
  const resolved = copy.resolveState({ value, context, historyValue });
  return { ...resolved, children: snapshot?.children ?? {} };
}

type Action = { type: string; params?: unknown };
type Params = { id?: string; input?: unknown; delay?: number; event?: AnyEventObject };

function effectsOf({ type, params }: Action): NonNullable<Step['effects']> {
  const { id, input, delay, event } = (params ?? {}) as Params;
  if (type === 'xstate.spawnChild') return [{ name: `invokes ${id}`, detail: input }];
  if (type === 'xstate.emit') return [{ name: `emits “${event?.type}”` }];
  if (delay !== undefined) return [{ name: `sets a timer for ${duration(delay)}` }];
  return type.startsWith('xstate.') ? [] : [{ name: `runs ${type}`, detail: params }];
}

type Run = (copy: AnyStateMachine) => [AnyMachineSnapshot, Action[]];

/** When something throws, tries again without effects, then without actions, so the step is made. */
function runWithFallbacks(
  machine: AnyStateMachine,
  purpose: string,
  attempt: Run,
  rewire?: Rewire,
) {
  let error: string | undefined;
  for (const without of ['nothing', 'effects', 'actions']) {
    const copy = rewired(machine, `${purpose} without ${without}`, (fresh) => {
      rewire?.(fresh);
      for (const state of statesIn(fresh.root)) {
        // Eventless transitions are left for later steps, so that a developer can stop between them.
        state.always = undefined;
        if (without !== 'nothing') state.invoke.length = 0;
        if (without !== 'actions') continue;
        state.entry = state.exit = [];
        for (const transition of transitionsFrom(state)) transition.actions = [];
      }
    });
    try {
      const [snapshot, actions] = attempt(copy);
      if (snapshot.status === 'error') throw snapshot.error;
      const { value, context } = snapshot;
      return { snapshot, value, context, error, effects: actions.flatMap(effectsOf) };
    } catch (thrown) {
      error ??= String(thrown);
    }
  }
  return { error };
}

export function rehearseStart(machine: AnyStateMachine, input: unknown): Step {
  const outcome = runWithFallbacks(machine, 'start', (copy) => initialTransition(copy, input));
  const { value } = machine.resolveState({ value: {}, context: {} });
  return { event: { type: 'xstate.init', input }, taken: [], value, context: {}, ...outcome };
}

/** Takes `chosen` whatever its guard says, and whichever other transition would have won. */
export function rehearse(from: Step, chosen: Transition, event: AnyEventObject): Step {
  // No transition may answer the starting event, though eventless ones can follow it.
  const sent = event.type === 'xstate.init' ? { ...event, type: 'started' } : event;
  const rewire: Rewire = (copy) => {
    const source = copy.getStateNodeById(chosen.source.id);
    const same = transitionsFrom(source)[transitionsFrom(chosen.source).indexOf(chosen)];
    // Parallel regions still hear a real event.
    for (const state of statesIn(isEventless(chosen) ? copy.root : source)) {
      state.transitions.delete(sent.type);
    }
    if (same) source.transitions.set(sent.type, [{ ...same, guard: undefined }]);
  };
  const attempt: Run = (copy) => run(copy, resume(copy, from), sent);
  const outcome = runWithFallbacks(
    chosen.source.machine,
    `${idOf(chosen)} on ${sent.type}`,
    attempt,
    rewire,
  );
  const { value, context, snapshot } = from;
  return { event, taken: [idOf(chosen)], value, context, snapshot, ...outcome };
}

/** Recorded before a copy is rewired, which changes what `idOf` would say. */
const ids = new WeakMap<Transition, string>();

/** The ids of the transitions that the machine itself would take: for an event, or eventlessly. */
export function choicesOf(machine: AnyStateMachine, from: Step, event?: AnyEventObject) {
  const copy = rewired(machine, event ? 'choices' : 'eventless choices', ({ root }) => {
    for (const state of statesIn(root)) {
      for (const transition of transitionsFrom(state)) ids.set(transition, idOf(transition));
      if (!event) state.transitions = new Map([['*', state.always ?? []]]);
    }
  });
  try {
    const chosen = copy.getTransitionData(resume(copy, from), event ?? from.event);
    return chosen.map((transition) => ids.get(transition));
  } catch {
    // A guard that throws, for lack of a payload perhaps, has not passed.
    return [];
  }
}
