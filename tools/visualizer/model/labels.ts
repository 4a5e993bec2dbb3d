import type { AnyStateNode, StateValue } from 'xstate';
import { isEventless, outcomeOf, transitionsFrom, type Transition } from './graph.ts';

export type Label = {
  kind: 'event' | 'done' | 'error' | 'after' | 'always';
  trigger: string;
  guard?: string;
  actions: string[];
};

/** What XState keeps of a guard or an action: a name with params, or a built-in's own fields. */
type Part = {
  type?: string;
  name?: string;
  params?: unknown;
  guards?: unknown[];
  stateValue?: StateValue;
  event?: { type?: string };
  assignment?: object;
};

export const pathsOf = (value: StateValue): string[] =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value).flatMap(([key, inner]) => {
        const paths = pathsOf(inner ?? {});
        return paths.length > 0 ? paths.map((path) => `${key}.${path}`) : key;
      });

function paramsText(params: unknown) {
  if (typeof params === 'string') return params;
  if (typeof params !== 'function') return JSON.stringify(params);
  return /=>\s*((?:event|context)[\w.]*)$/.exec(String(params))?.[1] ?? '…';
}

function guardName(guard: unknown): string {
  if (typeof guard === 'string') return guard;
  const { type, name, params, guards, stateValue } = guard as Part;
  if (guards) return `${name}(${guards.map(guardName).join(', ')})`;
  if (stateValue) return `in ${pathsOf(stateValue).join(', ')}`;
  if (!type) return 'inline guard';
  return params === undefined ? type : `${type}(${paramsText(params)})`;
}

function actionName(action: unknown) {
  if (typeof action === 'string') return action;
  const { type = 'inline action', params, event, assignment } = action as Part;
  const name = type.replace('xstate.', '');
  if (event?.type) return `${name} “${event.type}”`;
  if (assignment) return `${name} ${Object.keys(assignment).join(', ')}`.trim();
  return params === undefined || typeof params === 'function'
    ? name
    : `${name}(${paramsText(params)})`;
}

export function duration(ms: number) {
  if (ms < 1000) return `${ms} ms`;
  return ms % 60_000 === 0 ? `${ms / 60_000} min` : `${ms / 1000} s`;
}

function delayText({ delay, source }: Transition, context: unknown) {
  if (typeof delay === 'number') return duration(delay);
  const length = source.machine.implementations.delays[String(delay)];
  if (typeof length === 'number') return `${duration(length)} (${delay})`;
  try {
    const compute = length as (args: object) => number;
    return `${duration(compute({ context, event: {} }))} (${delay}, varies)`;
  } catch {
    // It reads something that only a running actor has, or a feature supplies it.
    return `${delay} (varies)`;
  }
}

function triggerOf(transition: Transition, context: unknown): Pick<Label, 'kind' | 'trigger'> {
  const outcome = outcomeOf(transition);
  if (outcome?.failed) return { kind: 'error', trigger: `${outcome.effect} fails` };
  if (outcome) return { kind: 'done', trigger: `${outcome.effect} is done` };
  if (isEventless(transition)) return { kind: 'always', trigger: 'always' };
  if (transition.delay !== undefined)
    return { kind: 'after', trigger: `after ${delayText(transition, context)}` };
  if (transition.eventType.startsWith('xstate.done.state.'))
    return { kind: 'done', trigger: `${transition.source.key} is done` };
  return { kind: 'event', trigger: transition.eventType };
}

/** `context` gives a computed delay its length. */
export function labelOf(transition: Transition, context: unknown): Label {
  const { source, eventType, guard, actions } = transition;
  const first = transitionsFrom(source).find((other) => other.eventType === eventType);
  const unguarded = first === transition ? undefined : 'else';
  return {
    ...triggerOf(transition, context),
    guard: guard ? guardName(guard) : unguarded,
    actions: actions.map(actionName),
  };
}

/** Leaves out a timer's name, a guard's computed params, and "always" where a guard says more. */
export const briefly = (label: Label): Label => ({
  ...label,
  trigger:
    label.kind === 'always' && label.guard
      ? ''
      : label.trigger.replace(/(?<=^after \d.*) \(\w+(, varies)?\)$/, (_, varies) =>
          varies ? '…' : '',
        ),
  guard: label.guard?.replace(/\((?:…|(?:event|context)[\w.]*)\)/g, ''),
});

export const labelText = ({ trigger, guard }: Label) => (guard ? `${trigger} [${guard}]` : trigger);

export const stateName = (state: AnyStateNode) => state.path.join('.') || state.id;

/** What a state does on the way in, while it lasts, and on the way out. */
export function activitiesOf({ config, invoke }: AnyStateNode) {
  // From the config, since the node's own lists also hold XState's timer bookkeeping.
  const names = (actions: unknown) => [actions ?? []].flat().map(actionName);
  const effects = invoke.map(({ id, src }) =>
    typeof src === 'string' && src !== id && !src.startsWith('xstate.') ? `${id}: ${src}` : id,
  );
  return [
    ...names(config.entry).map((text) => ({ when: 'entry', text })),
    ...effects.map((text) => ({ when: 'invoke', text })),
    ...names(config.exit).map((text) => ({ when: 'exit', text })),
  ];
}
