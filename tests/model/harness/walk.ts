import { waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { describePath, stateText } from '#tools/visualizer/model/path.ts';
import { stateName, statesOf, transitionsOf } from './chart.ts';
import { tapAgain } from './hands.ts';
import { eventOf, visitModel } from './model.ts';
import { planPaths } from './paths.ts';
import { attachProbe } from './probe.ts';

const settle = (check) => waitFor(check, { timeout: 5000, interval: 10, onTimeout: (e) => e });

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A step marked `twice` is also taken with a second tap, which must change nothing. */
const withSecondTaps = (steps) => [
  ...steps,
  ...steps
    .filter(({ twice }) => twice)
    .map((step) => ({
      ...step,
      says: `${step.says} with a second tap`,
      when: (flow) => step.when?.(flow) !== false && (step.twice === true || step.twice(flow)),
      variant: true,
      tapsAgain: true,
    })),
];

async function walkPath(machine, scenario, initial, hops, seen) {
  const probe = attachProbe(machine, { held: scenario.held, taken: seen.transitions });
  const story = [];
  const tell = (says, events, { flow }) =>
    story.push({ says, events: events.filter(Boolean), reaches: stateText(flow) });
  const startWith = (input = scenario.input) => [{ type: 'xstate.init', input }, scenario.opening];
  let visit;

  async function arriveAt({ flow, away }, { event, check } = {}) {
    const names = statesOf(machine)
      .map(stateName)
      .filter((name) => !away && flow.matches(name) && scenario.states[name]);
    await settle(() => {
      if (event) expect(probe.received, 'events that reached the machine').toContain(event.type);
      // A flow starts on first use, but one with a request under way must be running.
      if (probe.actor?.getSnapshot().status === 'active' || flow.hasTag('busy')) {
        const real = probe.actor.getSnapshot();
        expect(real.value).toEqual(flow.value);
        expect(scenario.facts(real.context)).toEqual(scenario.facts(flow.context));
      }
      for (const name of names) scenario.states[name](visit, flow);
      check?.(visit, flow);
      scenario.always?.(visit, flow);
      scenario.rules?.(visit, flow);
    });
    for (const name of names) seen.states.add(name);
  }

  try {
    tell('the page opens', startWith(), initial);
    visit = Object.assign(probe, await scenario.start(probe));
    await arriveAt(initial);
    let before = initial;
    // A planned state stands for all that share its facts, so a replay's events need the true one.
    const { logic } = visitModel(machine, scenario);
    let traced = initial;
    for (const { event, state } of hops) {
      const step = scenario.steps[event.step];
      const heard = step.reloads || step.moves ? undefined : eventOf(step, before.flow);
      const restart = step.reloads ? startWith(step.input?.(traced.flow)) : [];
      tell(step.says, [...restart, eventOf(step, traced.flow)], state);
      traced = logic.transition(traced, event);
      probe.received = [];
      await step.act(visit, before.flow);
      await arriveAt(state, { event: heard, check: step.check });
      if (step.tapsAgain) {
        tell('the second tap lands', [], state);
        tapAgain();
        await nextFrame();
        await arriveAt(state);
      }
      step.afterwards?.(visit);
      before = state;
    }
  } catch (error) {
    story.at(-1).error = `The walk failed here: ${error.message.split('\n', 1)[0].slice(0, 300)}`;
    const page = document.querySelector('main')?.innerText.replaceAll(/\s+/g, ' ').slice(0, 200);
    const real = probe.actor?.getSnapshot();
    error.message = [
      `The walk failed at its last step:\n${describePath({ machine: machine.id, steps: story })}\n`,
      error.message,
      `The site's machine is ${real?.value ? `in ${stateText(real)}` : 'not running'}.`,
      `On ${location.pathname}: ${page}`,
    ].join('\n');
    throw error;
  }
}

/** An action can throw on a path that a broken guard lets through. That is a failing test too. */
function planOrFail(machine, scenario) {
  try {
    return planPaths(machine, scenario);
  } catch (error) {
    test('no path makes the machine throw', () => {
      throw error;
    });
  }
}

/**
 * Generates paths from a production machine and walks each through the real components.
 * docs/developers/machines.md describes a scenario; several of them share one machine's coverage.
 */
export function walk(machine, ...scenarios) {
  const seen = { states: new Set(), transitions: new Set() };
  let paths = 0;

  describe(machine.id, () => {
    for (const given of scenarios) {
      const scenario = { facts: () => null, ...given, steps: withSecondTaps(given.steps) };
      const plan = planOrFail(machine, scenario);
      if (!plan) continue;
      const { initial, count, longest } = plan;
      paths += count;
      for (const hops of longest) {
        const says = hops.map(({ event }) => scenario.steps[event.step].says).join(', ');
        test([scenario.name, says].filter(Boolean).join(': '), () =>
          walkPath(machine, scenario, initial, hops, seen),
        );
      }
      test(`${scenario.name ?? 'the walk'} uses each of its steps`, () => {
        const used = new Set(longest.flat().map(({ event }) => event.step));
        const unused = scenario.steps.filter((_, index) => !used.has(index));
        expect(unused.map((step) => step.says)).toEqual([]);
      });
    }

    test('every state was asserted and every transition taken', ({ task }) => {
      const states = statesOf(machine);
      const transitions = transitionsOf(machine);
      task.meta.walk = {
        machine: machine.id,
        states: states.length,
        transitions: transitions.length,
        paths,
      };
      // A state that only routes onward is left in the same instant: nobody can see it.
      const routes = (node) => node.always?.some((transition) => !transition.guard);
      const visible = states.filter((node) => !Object.keys(node.states).length && !routes(node));
      expect({
        statesWithNoAssertion: visible.map(stateName).filter((name) => !seen.states.has(name)),
        transitionsNeverTaken: transitions.filter((name) => !seen.transitions.has(name)),
      }).toEqual({ statesWithNoAssertion: [], transitionsNeverTaken: [] });
    });
  });
}

/** The events that XState sends itself; a walk lists them like any other step. */
export const done = (id, output) => ({ type: `xstate.done.actor.${id}`, output });
export const failed = (id, error = new Error('failed')) => ({
  type: `xstate.error.actor.${id}`,
  error,
});
export const after = (delay, stateId) => ({ type: `xstate.after.${delay}.${stateId}` });
