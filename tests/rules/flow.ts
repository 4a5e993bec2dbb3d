// Runs a machine with no page, and says in words everything that each step makes it do.
import { expect } from 'vitest';
import { createActor, fromPromise, SimulatedClock, type AnyStateMachine } from 'xstate';
import { pathsOf } from '#tools/visualizer/model/labels.ts';

type Options = {
  input?: unknown;
  /** The names of the effects and actions that a feature supplies. */
  effects?: string[];
  actions?: string[];
};

export function run(machine: AnyStateMachine, { input, effects = [], actions = [] }: Options = {}) {
  const clock = new SimulatedClock();
  const running = new Map<
    string,
    { input: unknown; resolve(output: unknown): void; reject(error: unknown): void }
  >();
  const news: object[] = [];
  let log: string[] = [];

  const effect = (name: string) =>
    fromPromise(({ input, signal }) => {
      log.push(`starts ${name}`);
      signal.addEventListener('abort', () => running.delete(name) && log.push(`stops ${name}`));
      return new Promise((resolve, reject) => running.set(name, { input, resolve, reject }));
    });
  const actor = createActor(
    machine.provide({
      actors: Object.fromEntries(effects.map((name) => [name, effect(name)])),
      actions: Object.fromEntries(actions.map((name) => [name, () => log.push(`does ${name}`)])),
    }),
    { input, clock },
  );
  actor.on('*', (event) => {
    news.push(event);
    log.push(`says ${event.type}`);
  });
  actor.subscribe({ error: (error) => log.push(`throws ${error}`) });

  let shown: string[] = [];
  let tags = '';

  /** Such as "to editing; says invalid". `nothing` means no new state, tag, news or effect. */
  function told() {
    const snapshot = actor.getSnapshot();
    const [leaves, tagsNow] = [
      pathsOf(snapshot.value),
      // The counted steps have rules of their own.
      [...snapshot.tags].map((tag) => (tag.startsWith('count:') ? '' : ` #${tag}`)).join(''),
    ];
    const entered = leaves.filter((leaf) => !shown.includes(leaf));
    const to = entered.length > 0 || tagsNow !== tags ? [`to ${entered.join(', ')}${tagsNow}`] : [];
    const ofKind = (kind: string) => log.filter((line) => line.startsWith(kind));
    // News replaces news, so its order matters. The order in which effects start and stop does not.
    const effectLines = ['stops', 'starts', 'throws'].flatMap((kind) => ofKind(kind).sort());
    const byKind = [...ofKind('says'), ...ofKind('does'), ...effectLines];
    [shown, tags, log] = [leaves, tagsNow, []];
    return [...to, ...byKind].join('; ') || 'nothing';
  }

  async function end(name: string, how: 'resolve' | 'reject', value: unknown) {
    const held = running.get(name) ?? expect.unreachable(`${name} is not running`);
    running.delete(name);
    held[how](value);
    await new Promise(setImmediate);
    return told();
  }

  actor.start();
  return {
    started: told(),
    news,
    get context() {
      return actor.getSnapshot().context;
    },
    can: (event: { type: string }) => actor.getSnapshot().can(event),
    given: (name: string) => running.get(name)?.input,
    send(type: string, payload = {}) {
      actor.send({ type, ...payload });
      return told();
    },
    answer: (name: string, output?: unknown) => end(name, 'resolve', output),
    fail: (name: string, error: unknown = new Error('No reply')) => end(name, 'reject', error),
    /** What happens after exactly this long. It fails if anything happens sooner. */
    after(milliseconds: number) {
      clock.increment(milliseconds - 1);
      expect(told(), `before ${milliseconds} ms`).toBe('nothing');
      clock.increment(1);
      return told();
    },
  };
}

/** What a feature supplies to a form that saves, then sends. */
export const saving = {
  effects: ['holdOnDevice', 'send'],
  actions: ['releaseFromDevice', 'handToOutbox'],
};

/** What the page adds to a submit. */
export const stamp = (id: string) => ({
  stamp: {
    id,
    timestamp: '2027-01-04T10:00:00.000Z',
    trap: '',
    url: 'https://example.com/',
    userAgent: 'Test',
  },
});

export const accepted = (result?: unknown) => ({ kind: 'accepted', result });

export const refused = (fields = {}) => ({ kind: 'refused', message: 'Look again.', fields });
