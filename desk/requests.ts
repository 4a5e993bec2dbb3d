import * as v from 'valibot';
import { deviceStorage } from '#effects/storage.ts';
import type { DeskError } from '#machines/parts/desk-error.ts';

const keyName = 'clerestory:desk:v1:key';

/** Keeps the key where the desk's other tabs find it, and out of the address bar. */
export function storeKey() {
  const key = new URLSearchParams(location.search).get('key');
  if (key && deviceStorage.write(keyName, key)) history.replaceState(null, '', `/${location.hash}`);
}

const currentKey = () =>
  new URLSearchParams(location.search).get('key') ?? deviceStorage.read(keyName, v.string()) ?? '';

function kindOf(status: number, message = ''): DeskError['kind'] {
  if (status === 401) return 'token';
  if (status === 403) return 'key';
  // A function that is not deployed is a 404 as well.
  if (status === 410 || (status === 404 && /^No (lead|call) has|erased/.test(message)))
    return 'gone';
  return status >= 500 ? 'offline' : 'refused';
}

/** Calls an owner route through the desk's own process. It rejects with a `DeskError`. */
export async function request(path: string, init?: RequestInit) {
  const headers = { authorization: `Bearer ${encodeURIComponent(currentKey())}` };
  const response = await fetch(`/owner/${path}`, { ...init, headers }).catch(() => {
    throw { kind: 'stopped', message: '' } satisfies DeskError;
  });
  if (response.ok) return response;
  const { error, fields } = await response.json().catch(() => ({}));
  throw {
    kind: kindOf(response.status, error),
    message: error ?? `The owner function answered ${response.status}. Is it deployed?`,
    fields,
  } satisfies DeskError;
}

export const requestJson = async <Answer>(path: string, init?: RequestInit): Promise<Answer> =>
  (await request(path, init)).json().catch(() => {
    throw { kind: 'offline', message: 'The answer could not be read.' } satisfies DeskError;
  });

export const changedEvent = 'desk:changed';

/**
 * Even a request that failed may have been carried out, so all data is read again. That waits
 * until the page has shown the outcome, by when an erased lead is no longer being read.
 */
export const post = <Answer>(path: string, body: object) =>
  requestJson<Answer>(path, { method: 'POST', body: JSON.stringify(body) }).finally(() =>
    setTimeout(() => dispatchEvent(new Event(changedEvent))),
  );
