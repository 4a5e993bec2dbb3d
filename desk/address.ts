// The current screen is in the address, as in `#inbox?status=won`, so links, Back and reload work.
import { useSyncExternalStore } from 'react';
import { onWindow } from '#effects/page-events.ts';

export type Params = Record<string, string | undefined>;

/** Leaves out what is blank. */
export function withQuery(name: string, params: Params = {}) {
  const given = Object.entries(params).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return given.length > 0 ? `${name}?${new URLSearchParams(given)}` : name;
}

export const href = (screen: string, params?: Params) => `#${withQuery(screen, params)}`;

/** Adds no history entry. Dispatches the event synchronously, so a search field keeps up. */
export function replaceAddress(screen: string, params?: Params) {
  history.replaceState(null, '', href(screen, params));
  dispatchEvent(new Event('hashchange'));
}

const watch = (notify: () => void) => onWindow(['hashchange'], notify);

export function useAddress(): { screen: string; params: Params } {
  const [screen = '', query] = useSyncExternalStore(watch, () => location.hash.slice(1)).split('?');
  return { screen, params: Object.fromEntries(new URLSearchParams(query)) };
}
