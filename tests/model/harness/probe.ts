import { expect } from 'vitest';
import { SimulatedClock } from 'xstate';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { watchActors } from './actors.ts';
import { transitionName } from './chart.ts';

/** Attaches to the actor that the real components start, and gives a path control of its time. */
export function attachProbe(machine, { held = [], taken = new Set() } = {}) {
  const clock = new SimulatedClock();
  const waiting = new Map();
  const isOurs = (ref) => ref?.logic?.config === machine.config;

  const probe = {
    clock,
    actor: undefined,
    /** Types of the events that the actor has received during the current step. */
    received: [],
    /** Lets a delay pass, and fails if a timer fires early. */
    elapse(ms) {
      clock.increment(ms - 1);
      const early = probe.received.filter((type) => type.startsWith('xstate.after'));
      expect(early, `timers that fired before ${ms} ms`).toEqual([]);
      clock.increment(1);
    },
    /** Starts an invoked effect that the scenario lists as `held`. */
    release: (id) => waiting.get(id)(),
  };

  actorOptions.clock = clock;
  watchActors((inspection) => {
    const ref = inspection.actorRef;
    if (inspection.type === '@xstate.actor' && isOurs(ref._parent) && held.includes(ref.id)) {
      const start = ref.start.bind(ref);
      ref.start = () => waiting.set(ref.id, start);
    }
    // Time stands still for the shell's other flows, which have walks of their own.
    if (inspection.type === '@xstate.actor' && !ref._parent && !isOurs(ref)) {
      ref.system.scheduler.schedule = () => {};
    }
    if (!isOurs(ref)) return;
    if (inspection.type === '@xstate.event' && inspection.event.type !== 'xstate.stop') {
      probe.actor = ref;
      probe.received.push(inspection.event.type);
    }
    if (inspection.type === '@xstate.microstep') {
      for (const transition of inspection._transitions) taken.add(transitionName(transition));
    }
  });
  return probe;
}
