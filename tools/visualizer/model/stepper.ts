import type { AnyEventObject } from 'xstate';
import {
  destinationsOf,
  idOf,
  isEventless,
  outcomeOf,
  transitionsFrom,
  type Transition,
} from './graph.ts';
import type { Subject } from './machines.ts';
import { choicesOf, rehearse, rehearseStart } from './rehearse.ts';
import { activeStates, toJson, type Step } from './step.ts';

const MAX_EVENTLESS_STEPS = 50;
/** How many contexts the search for a way past a guard may start from. */
const MAX_TRIES = 8;

export const transitionsAt = ({ machine }: Subject, step: Step) =>
  activeStates(machine, step)
    .toSorted((a, b) => b.path.length - a.path.length)
    .flatMap(transitionsFrom);

/** The events that could stand for a transition: its samples, or else one with no payload. */
function eventsFor({ samples }: Subject, from: Step, transition: Transition): AnyEventObject[] {
  if (isEventless(transition)) return [from.event];
  const type = transition.eventType.replace('*', 'any');
  const outcome = outcomeOf(transition);
  if (outcome?.failed) {
    const errors = samples.errors?.[outcome.effect] ?? [new Error('Failed in the visualizer')];
    return errors.map((error) => ({ type, error }));
  }
  const events = outcome
    ? samples.outputs?.[outcome.effect]?.map((output) => ({ type, output }))
    : samples.events?.filter((event) => event.type === type);
  return events?.length ? events : [{ type }];
}

const leadsTo = (subject: Subject, from: Step, transition: Transition, event: AnyEventObject) =>
  choicesOf(subject.machine, from, isEventless(transition) ? undefined : event).includes(
    idOf(transition),
  );

/** The first sample that makes the machine take this branch, or failing that the first sample. */
export function sampleFor(subject: Subject, from: Step, transition: Transition) {
  const events = eventsFor(subject, from, transition);
  const fitting = events.find((event) => leadsTo(subject, from, transition, event));
  return { event: fitting ?? events[0] ?? from.event, fits: Boolean(fitting) };
}

/** Breadth first: the fewest moves from `start` to a step that is `wanted`. */
function search(start: Step, moves: (from: Step) => Step[][], wanted: (step: Step) => boolean) {
  const queue = [{ at: start, route: [] as Step[] }];
  const keyOf = ({ value, context }: Step) => toJson([value, context]);
  const seen = new Set([keyOf(start)]);
  if (wanted(start)) return [];
  for (const { at, route } of queue) {
    for (const move of moves(at)) {
      const reached = move.findIndex(wanted);
      if (reached >= 0) return [...route, ...move.slice(0, reached + 1)];
      // Some states are reached only by branching off in mid-move, between eventless transitions.
      for (const [index, step] of [...move.entries()].toReversed()) {
        if (seen.has(keyOf(step))) continue;
        seen.add(keyOf(step));
        queue.push({ at: step, route: [...route, ...move.slice(0, index + 1)] });
      }
    }
  }
  return undefined;
}

/** Sample events that stay in the state and make a guard hold, as typing does before Next. */
function stepsToSatisfyGuard(subject: Subject, from: Step, transition: Transition) {
  const staying = transitionsAt(subject, from).filter(
    (other) => destinationsOf(other).length === 0 && other.eventType !== transition.eventType,
  );
  let tries = 0;
  const moves = (at: Step) =>
    (++tries > MAX_TRIES ? [] : staying).flatMap((other) =>
      eventsFor(subject, at, other)
        .filter((event) => leadsTo(subject, at, other, event))
        .map((event) => ({ ...rehearse(at, other, event), remark: 'sent to satisfy a guard' }))
        .filter((step) => !step.error)
        .map((step) => [step]),
    );
  return search(from, moves, (at) => sampleFor(subject, at, transition).fits) ?? [];
}

/** Adds the eventless transitions that follow a step, each as a step of its own. */
function settle(subject: Subject, first: Step) {
  const steps = [first];
  for (let at = first; steps.length < MAX_EVENTLESS_STEPS; steps.push(at)) {
    const [id] = choicesOf(subject.machine, at);
    const due = transitionsAt(subject, at).find((transition) => idOf(transition) === id);
    if (!due) break;
    at = rehearse(at, due, at.event);
  }
  return steps;
}

export const start = (subject: Subject, input = subject.samples.input) =>
  settle(subject, rehearseStart(subject.machine, input));

function takeHere(subject: Subject, from: Step, transition: Transition, given?: AnyEventObject) {
  const before = given ? [] : stepsToSatisfyGuard(subject, from, transition);
  const at = before.at(-1) ?? from;
  const event = given ?? sampleFor(subject, at, transition).event;
  const remark = leadsTo(subject, at, transition, event) ? undefined : 'forced past its guard';
  return [...before, ...settle(subject, { ...rehearse(at, transition, event), remark })];
}

/**
 * The steps that take this very transition, by way of a shortest route when its state is not
 * active. There are none when no route leads there.
 */
export function take(subject: Subject, from: Step, transition: Transition, event?: AnyEventObject) {
  const left = new Set<string>();
  function moves(at: Step) {
    if (left.has(toJson(at.value))) return [];
    left.add(toJson(at.value));
    return transitionsAt(subject, at)
      .filter((other) => destinationsOf(other).length > 0)
      .map((other) => takeHere(subject, at, other));
  }
  const route = search(from, moves, (at) => transitionsAt(subject, at).includes(transition));
  return route ? [...route, ...takeHere(subject, route.at(-1) ?? from, transition, event)] : [];
}
