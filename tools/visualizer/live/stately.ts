import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef } from 'xstate';
import { subjects } from '#tools/visualizer/model/machines.ts';
import { watchTabs } from './tabs.ts';

/**
 * Opens Stately's inspector and relays the site's actors to it, until the result is called. It is
 * opened from here because a browser allows a new window only to the tab that was clicked.
 */
export function sendToStately() {
  const inspector = createBrowserInspector({ maxDeferredEvents: 5000 });
  const sent = new Map<string, number>();

  const stopWatching = watchTabs((tabs) => {
    for (const { id, machineId, steps, count } of tabs.flatMap((tab) => tab.actors)) {
      const logic = subjects.find(({ machine }) => machine.id === machineId)?.machine;
      const unsent = count - (sent.get(id) ?? 0);
      for (const { event, value, context } of unsent > 0 ? steps.slice(-unsent) : []) {
        const snapshot = { status: 'active', value, context } as const;
        // The inspector reads only these two fields of an actor.
        const actor = { sessionId: id, logic } as unknown as AnyActorRef;
        if (!sent.has(id)) inspector.actor(actor, snapshot);
        sent.set(id, count);
        inspector.event(id, event);
        inspector.snapshot(id, snapshot, { event });
      }
    }
  });

  return () => {
    stopWatching();
    inspector.stop();
  };
}
