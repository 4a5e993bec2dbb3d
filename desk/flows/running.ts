// The flows that are on screen, still running, or failed in the background. A flow outlives its
// component, so that leaving a screen neither drops a request nor hides its failure.
import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { Actor, AnyStateMachine, SnapshotFrom } from 'xstate';
import type { DeskError } from '#machines/parts/desk-error.ts';

type Notice = { text: string; error?: DeskError; href: string };

/** The notice for an owner who has left. `inBackground` means that the state came afterwards. */
export type NoticeOf<Machine extends AnyStateMachine> = (
  state: SnapshotFrom<Machine>,
  inBackground: boolean,
) => Notice | false | undefined;

type Flow = { actor: Actor<AnyStateMachine>; notice?: Notice; unwatch?: () => void };

const flows = new Map<string, Flow>();
const listeners = new Set<() => void>();
let notices: (Notice & { key: string })[] = [];

function setFlow(key: string, flow?: Flow) {
  const before = flows.get(key);
  if (before !== flow) before?.unwatch?.();
  if (flow) flows.set(key, flow);
  else flows.delete(key);
  notices = [...flows].flatMap(([name, { notice }]) => (notice ? { ...notice, key: name } : []));
  for (const listener of listeners) listener();
}

/** Keeps a flow that is off screen for as long as it is busy or has a notice. */
export function runInBackground<Machine extends AnyStateMachine>(
  key: string,
  actor: Actor<Machine>,
  noticeOf: NoticeOf<Machine>,
) {
  const flow: Flow = { actor };
  function update(state: SnapshotFrom<Machine>, inBackground: boolean) {
    flow.notice = noticeOf(state, inBackground) || undefined;
    const { status, tags } = flow.actor.getSnapshot();
    const isNeeded = status === 'active' && (flow.notice || tags.has('busy'));
    setFlow(key, isNeeded ? flow : undefined);
  }
  flow.unwatch = actor.subscribe({
    next: (state) => update(state, true),
    complete: () => setFlow(key),
  }).unsubscribe;
  setFlow(key, flow);
  update(actor.getSnapshot(), false);
}

export function endFlow(key: string) {
  flows.get(key)?.actor.stop();
  setFlow(key);
}

/** The flow that is running under `key`, or else a new one. `key` must not change while mounted. */
export function useFlow<Machine extends AnyStateMachine>(
  key: string,
  create: () => Actor<Machine>,
  noticeOf: NoticeOf<Machine>,
) {
  const [actor] = useState(() => (flows.get(key)?.actor as Actor<Machine> | undefined) ?? create());
  const leave = useEffectEvent(() => runInBackground(key, actor, noticeOf));
  useEffect(() => {
    setFlow(key, { actor: actor.start() });
    return () => leave();
  }, [key, actor]);
  return [useSelector(actor, (state) => state), actor.send] as const;
}

function watchNotices(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useNotices = () => useSyncExternalStore(watchNotices, () => notices);
