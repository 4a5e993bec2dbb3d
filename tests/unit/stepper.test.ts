import { describe, expect, test } from 'vitest';
import { assign, createMachine, type AnyStateMachine } from 'xstate';
import { readdirSync } from 'node:fs';
import { idOf, statesIn, transitionsFrom } from '#tools/visualizer/model/graph.ts';
import { labelOf, labelText, stateName } from '#tools/visualizer/model/labels.ts';
import { subjects, type Subject } from '#tools/visualizer/model/machines.ts';
import { activeStates, type Step } from '#tools/visualizer/model/step.ts';
import { start, take } from '#tools/visualizer/model/stepper.ts';

const transitionsOf = ({ machine }: Subject) => statesIn(machine.root).flatMap(transitionsFrom);

/** Starts the stepper and clicks transitions by their labels. Gives the log. */
function click(subject: Subject | undefined, ...labels: string[]) {
  if (!subject) throw new Error('No such machine.');
  const log = start(subject);
  for (const label of labels) {
    const from = log.at(-1);
    const transition = transitionsOf(subject).find(
      (each) => labelText(labelOf(each, log[0]?.context)) === label,
    );
    if (!from || !transition) throw new Error(`No transition is labelled "${label}".`);
    log.push(...take(subject, from, transition));
  }
  return log;
}

const named = (name: string) => subjects.find((subject) => subject.name === name);
const unregistered = (machine: AnyStateMachine) => ({ name: 'new', machine, samples: {} });

test('every file in machines/ is found', () => {
  expect(subjects.map(({ name }) => `${name}.ts`).sort()).toEqual(
    readdirSync('machines')
      .filter((name) => name !== 'parts')
      .sort(),
  );
});

test.each(subjects)('every transition of $name can be stepped with its samples', (subject) => {
  const opening = start(subject);
  // Going back reaches the states that are left at once.
  const places = opening.toReversed();
  for (const transition of transitionsOf(subject)) {
    const id = idOf(transition);
    let steps: Step[] = [];
    for (const from of places) if (steps.length === 0) steps = take(subject, from, transition);
    const step = steps.findLast(({ taken }) => taken.includes(id));
    const name = `${transition.source.id}: ${labelText(labelOf(transition, {}))}`;
    expect(step && activeStates(subject.machine, step).map(stateName), name).toEqual(
      expect.arrayContaining((transition.target ?? [transition.source]).map(stateName)),
    );
    expect(
      [...opening, ...steps].flatMap(({ error }) => error ?? []),
      name,
    ).toEqual([]);
  }
});

test('a guard that reads context is satisfied first, so the effect gets a real payload', () => {
  const log = click(named('free-sample'), 'submit [complete(confirm)]');
  expect(log.map(({ event }) => event.type).join()).toBe(
    'xstate.init,restore,next,next,change,submit',
  );
  expect(log.at(-1)?.effects).toContainEqual({
    name: 'invokes send',
    detail: expect.objectContaining({
      client_info: { name: 'Sample Pastor', email: 'pastor@example.org', ministry_name: 'Grace' },
    }),
  });
});

test('of several samples, the one that leads down the clicked branch is sent', () => {
  const step = click(named('checkout'), 'submit [wouldPayTwice(event)]').at(-1);
  expect(step).toMatchObject({
    value: { request: { warning: 'paid' } },
    event: { hasPaid: true },
    remark: undefined,
  });
});

describe('a new machine with no samples', () => {
  const door = unregistered(
    createMachine({
      context: { visitors: 0, last: '' },
      initial: 'shut',
      states: {
        shut: {
          on: {
            push: { guard: () => false, target: 'open', actions: assign({ visitors: 1 }) },
            knock: { target: 'open', actions: assign({ last: ({ event }) => event.who.name }) },
          },
        },
        open: { after: { 1500: 'shut' } },
      },
    }),
  );

  test('is forced past a guard that nothing satisfies, and says so', () => {
    expect(click(door, 'push [inline guard]').at(-1)).toMatchObject({
      value: 'open',
      context: { visitors: 1 },
      remark: 'forced past its guard',
    });
  });

  test('reports an action that throws for lack of a payload, and steps on', () => {
    expect(click(door, 'knock', 'after 1.5 s').slice(1)).toMatchObject([
      { value: 'open', error: expect.stringContaining("reading 'name'") },
      { value: 'shut', error: undefined },
    ]);
  });

  test('starts without the input that it needs, and says so', () => {
    const needy = createMachine({
      context: ({ input }) => ({ size: (input as { size: number }).size }),
      initial: 'a',
      states: { a: { on: { go: 'b' } }, b: {} },
    });
    expect(click(unregistered(needy), 'go')).toMatchObject([
      { value: 'a', error: expect.stringContaining("reading 'size'") },
      { value: 'b' },
    ]);
  });

  test('keeps its parallel regions and its history', () => {
    const radio = createMachine({
      initial: 'on',
      states: {
        on: {
          type: 'parallel',
          on: { off: 'off' },
          states: {
            band: { initial: 'am', states: { am: { on: { flip: 'fm' } }, fm: {} } },
            lamp: { initial: 'dim', states: { dim: { on: { flip: 'lit' } }, lit: {} } },
            last: { type: 'history', history: 'deep' },
          },
        },
        off: { on: { resume: 'on.last' } },
      },
    });
    expect(click(unregistered(radio), 'flip', 'off', 'resume').at(-1)?.value).toEqual({
      on: { band: 'fm', lamp: 'lit' },
    });
  });
});
