// The visualizer's half of live mode: what the site's tabs have last reported.
import { useSyncExternalStore } from 'react';
import { listen, post, type LiveActor, type Tab } from './channel.ts';

const byId = new Map<string, Tab>();
const watchers = new Set<(tabs: Tab[]) => void>();
let tabs: Tab[] = [];
let actors: LiveActor[] = [];

listen((message) => {
  if (message.type === 'report') byId.set(message.tab.id, message.tab);
  if (message.type === 'closed') byId.delete(message.id);
  tabs = [...byId.values()];
  // An actor whose page has gone keeps its history here.
  const known = new Map(actors.map((actor) => [actor.id, { ...actor, hasEnded: true }]));
  for (const actor of tabs.flatMap((tab) => tab.actors)) known.set(actor.id, actor);
  actors = [...known.values()];
  for (const watcher of watchers) watcher(tabs);
});
post({ type: 'who is there' });

export function watchTabs(watcher: (tabs: Tab[]) => void) {
  watchers.add(watcher);
  watcher(tabs);
  return () => void watchers.delete(watcher);
}

export const useTabs = () => useSyncExternalStore(watchTabs, () => tabs);

/** Every actor since the visualizer opened, oldest first. */
export const useActors = () => useSyncExternalStore(watchTabs, () => actors);
