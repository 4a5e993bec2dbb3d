import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import * as v from 'valibot';
import type { LeadPage } from '#server/leads/listing.ts';
import { webAddressSetting, type Settings } from '#server/settings.ts';
import { lockFolder, readServerNote } from '../data-folder.ts';
import { functionsPath } from '../addresses.ts';
import { embeddedFolder, openDatabase } from '../local-database.ts';
import { localSettings } from '../local-settings.ts';

type Send = (path: string, body?: string) => Promise<Response>;

const withToken =
  (token: string, send: (path: string, init: RequestInit) => Response | Promise<Response>): Send =>
  async (path, body) =>
    send(`/owner/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body,
    });

export function ownerClient(send: Send, close = async () => {}) {
  async function call<Answer>(path: string, body?: object): Promise<Answer> {
    const response = await send(path, body && JSON.stringify(body));
    const answer = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer;
    const fields = Object.entries(answer?.fields ?? {}).map(
      ([name, message]) => `${name}: ${message}.`,
    );
    throw new Error(
      fields.join(' ') ||
        answer?.error ||
        `The owner function gave no usable answer (${response.status}). Is it deployed?`,
    );
  }

  async function* pages(filters: Record<string, string>) {
    for (let after: string | null = '0'; after !== null;) {
      const page: LeadPage = await call(`leads?${new URLSearchParams({ ...filters, after })}`);
      yield page.leads;
      after = page.next;
    }
  }

  return { send, call, pages, close };
}

export type OwnerClient = ReturnType<typeof ownerClient>;

export const remoteOwner = (url: string, token: string) =>
  ownerClient(
    withToken(token, (path, init) =>
      fetch(url.replace(/\/+$/, '') + functionsPath + path, {
        ...init,
        signal: AbortSignal.timeout(60_000),
      }).catch((cause: unknown) => {
        throw new Error(`${new URL(url).origin} cannot be reached.`, { cause });
      }),
    ),
  );

/** With no server running, the same handler runs in this process, which holds the folder's lock. */
export async function ownerInProcess(dataDir: string, settings: Settings) {
  // A command that talks to a server is spared loading the handler's mail and calendar libraries.
  const { createOwner } = await import('#functions/owner/handler.ts');
  const database = await openDatabase(dataDir, settings.DATABASE_URL);
  const token = crypto.randomUUID();
  const started: Promise<void>[] = [];
  const app = createOwner({
    settings: { ...settings, OWNER_TOKEN: token },
    problems: [],
    database,
    now: Date.now,
    afterAnswer: (task) => started.push(task()),
    warn: console.warn,
  });
  // A change to a call must not lose the first try of its emails to a closed database.
  const close = () => Promise.all(started).then(database.close);
  return ownerClient(withToken(token, app.request), close);
}

/** Production, when its address and token are set. */
export function productionOwner({ OWNER_TOKEN }: Settings) {
  const url = process.env.VITE_SUPABASE_URL?.trim();
  if (!url) return undefined;
  if (!v.is(webAddressSetting, url))
    throw new Error('VITE_SUPABASE_URL must be a web address that starts with https://.');
  const { host } = new URL(url);
  if (OWNER_TOKEN) {
    console.error(`Using ${host}. Add --local for this machine's leads.`);
    return { ...remoteOwner(url, OWNER_TOKEN), host };
  }
  console.error(`Using this machine's leads. Set OWNER_TOKEN for those at ${host}.`);
  return undefined;
}

/** The server that holds the folder or, with none, what `whenLocked` makes of the folder itself. */
export async function localOwner<Opened>(
  dataDir: string,
  whenLocked: (unlock: () => void) => Promise<Opened>,
) {
  // The holder of the lock may be a server that is starting, or another `leads`.
  const signal = AbortSignal.timeout(30_000);
  while (!signal.aborted) {
    const unlock = await lockFolder(dataDir);
    if (unlock) return whenLocked(unlock);
    const note = readServerNote(dataDir);
    if (
      note &&
      (await fetch(`${note.url}${functionsPath}/owner`, { method: 'OPTIONS', signal }).catch(
        () => false,
      ))
    ) {
      return remoteOwner(note.url, note.token);
    }
    await setTimeout(500);
  }
  throw new Error(`Another Clerestory process is using ${dataDir} and does not answer.`);
}

/** Production when it is set up, else the local data. Undefined if there is none. */
export async function connectOwner({ local = false }): Promise<OwnerClient | undefined> {
  const { settings, dataDir } = localSettings();
  const production = local ? undefined : productionOwner(settings);
  if (production) return production;
  if (!settings.DATABASE_URL && !existsSync(dataDir)) return undefined;
  return localOwner(dataDir, async (unlock) => {
    if (!settings.DATABASE_URL && !existsSync(embeddedFolder(dataDir))) return void unlock();
    const owner = await ownerInProcess(dataDir, settings);
    return { ...owner, close: () => owner.close().finally(unlock) };
  });
}
