// A path through a machine, as a failed walk prints it and as live mode saves it.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { createActor, SimulatedClock, type AnyActor, type AnyStateMachine } from 'xstate';
import { pathsOf } from './labels.ts';
import { recorder } from './record.ts';
import { copyOf } from './rehearse.ts';
import { toJson, type Step } from './step.ts';

const Path = v.object({
  /** The machine's id. */
  machine: v.string(),
  steps: v.pipe(
    v.array(
      v.object({
        says: v.optional(v.string()),
        /** `xstate.init` starts the machine afresh, as opening or reloading the page does. */
        events: v.array(v.looseObject({ type: v.string() })),
        reaches: v.string(),
        /** What went wrong on the page at this step. */
        error: v.optional(v.string()),
      }),
    ),
    v.check(([first]) => first?.events[0]?.type === 'xstate.init'),
  ),
});

export type Path = v.InferOutput<typeof Path>;

export const stateText = ({ value }: Pick<Step, 'value'>) => pathsOf(value).join(', ');

export const pathOf = (machine: AnyStateMachine, steps: Step[]): Path => ({
  machine: machine.id,
  steps: steps
    .filter(({ event }) => event.type !== 'xstate.stop')
    .map((step) => ({ events: [step.event], reaches: stateText(step) })),
});

const MARK = '#replay=';

/** The address holds the whole path, so it also works when it is copied from a CI log. */
export function replayAddress(path: Path) {
  const packed = btoa(strFromU8(deflateSync(strToU8(toJson(path))), true));
  return `http://127.0.0.1:3100/${MARK}${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export const isReplay = (hash: string) => hash.startsWith(MARK);

/** Undefined when the address holds no whole path. */
export function pathIn(hash: string) {
  try {
    const packed = atob(hash.slice(MARK.length).replaceAll('-', '+').replaceAll('_', '/'));
    return v.parse(Path, JSON.parse(strFromU8(inflateSync(strToU8(packed, true)))));
  } catch {
    return undefined;
  }
}

/** Sends a path's events to the machine as it is today, with no effects and no time passing. */
export function replay(machine: AnyStateMachine, path: Path): Step[] {
  let actor: AnyActor | undefined;
  let last: Step = { event: { type: '' }, taken: [], value: {}, context: {} };
  let thrown: string | undefined;
  const inspect = recorder((step) => (last = step));

  return path.steps.map(({ says, events, reaches, error }) => {
    last = { ...last, event: { type: '' }, taken: [] };
    for (const event of events) {
      if (event.type !== 'xstate.init') {
        actor?.send(event);
        continue;
      }
      const options = { input: event.input, clock: new SimulatedClock(), inspect };
      actor = createActor(copyOf(machine), options);
      actor.subscribe({ error: (cause) => (thrown = String(cause)) });
      actor.start();
    }
    const mismatch = stateText(last) === reaches ? undefined : `The path went to ${reaches} here.`;
    return { ...last, says, error: thrown ?? mismatch ?? error };
  });
}

/** Numbered lines, and the address that replays them. */
export const describePath = (path: Path) =>
  [
    ...path.steps.map(
      ({ says, events, reaches }, index) =>
        `  ${index + 1}. ${says ?? events.map(({ type }) => type).join(', ')} → ${reaches}`,
    ),
    '',
    'To replay it on the chart, run `npm run machines` and open:',
    replayAddress(path),
  ].join('\n');
