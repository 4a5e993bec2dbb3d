import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import * as v from 'valibot';
import type { LeadPage } from '#server/leads/listing.ts';
import { webAddressSetting, type Settings } from '#server/settings.ts';
import { functionsPath } from './local/functions-path.ts';
import { lockFolder, readServerInfo } from './local/data-folder.ts';
import { embeddedFolder } from './local/database/embedded.ts';
import { describeSide } from './local/describe-side.ts';
import { describeLeftBehind, openUnchanged } from './local/database/open.ts';
import { catchesMail, localSettings, type LocalSettings } from './local/settings.ts';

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
  // Imported late, so that a command that talks to a server does not load the mail and calendar
  // libraries.
  const { createOwner } = await import('#functions/owner/handler.ts');
  const { database, commitMigrations } = await openUnchanged(dataDir, settings.DATABASE_URL);
  const token = crypto.randomUUID();
  const started: Promise<void>[] = [];
  const app = createOwner({
    settings: { ...settings, OWNER_TOKEN: token },
    settingErrors: [],
    mailWaits: catchesMail(settings),
    database,
    now: Date.now,
    afterAnswer: (task) => started.push(task()),
    warn: console.warn,
  });
  // Waits for background tasks, so that a changed call's emails are tried before the database
  // closes.
  const close = () => Promise.all(started).then(database.close);
  const send = withToken(token, async (path, init) => {
    if (init.method === 'POST') await commitMigrations();
    return app.request(path, init);
  });
  return { ...ownerClient(send, close), database, commitMigrations };
}

/** Chooses the side that an owner's command works on, and prints it. */
export function ownerSettings({ local = false }) {
  let chosen = localSettings(local ? 'local' : 'owner');
  if (chosen.side === 'production' && !chosen.settings.OWNER_TOKEN) {
    console.error('Production cannot be reached until OWNER_TOKEN is set.');
    chosen = localSettings('local');
  }
  if (chosen.side === 'production' && !v.is(webAddressSetting, chosen.project))
    throw new Error('VITE_SUPABASE_URL must be a web address that starts with https://.');
  console.error(describeSide(chosen));
  return chosen;
}

export const productionOwner = ({ project, settings }: LocalSettings) =>
  remoteOwner(project, settings.OWNER_TOKEN ?? '');

/**
 * Resolves to the address of the server that holds the folder or, with none, to the folder's lock.
 * A server of the other side is never used: `.env` may have changed since it started.
 */
export async function serverOrLock({ side, settings, dataDir }: LocalSettings) {
  // The holder of the lock may be a server that is starting, or another command.
  const signal = AbortSignal.timeout(30_000);
  while (!signal.aborted) {
    const unlock = await lockFolder(dataDir);
    if (unlock) return { unlock };
    const server = readServerInfo(dataDir);
    const options = { method: 'OPTIONS', signal };
    if (
      server &&
      (await fetch(`${server.url}${functionsPath}/owner`, options).catch(() => false))
    ) {
      if (side === 'preview' && !server.isPreview)
        throw new Error(`The server that is using ${dataDir} is not a preview. Stop it first.`);
      // The database at DATABASE_URL needs no lock.
      return server.isPreview && settings.DATABASE_URL ? {} : { server };
    }
    await setTimeout(500);
  }
  throw new Error(`Another Clerestory process is using ${dataDir} and does not answer.`);
}

/** The owner function of one side. Undefined if nothing is stored there yet. */
export async function ownerAt(chosen: LocalSettings): Promise<OwnerClient | undefined> {
  const { side, settings, dataDir } = chosen;
  if (side === 'production') return productionOwner(chosen);
  if (!settings.DATABASE_URL && !existsSync(dataDir)) return undefined;

  const { server, unlock } = await serverOrLock(chosen);
  if (server?.leftBehind) console.error(server.leftBehind);
  if (server) return remoteOwner(server.url, server.token);
  if (!settings.DATABASE_URL && !existsSync(embeddedFolder(dataDir))) return void unlock?.();
  try {
    const owner = await ownerInProcess(dataDir, settings);
    const leftBehind =
      unlock && settings.DATABASE_URL && (await describeLeftBehind(dataDir, owner.database));
    if (leftBehind) console.error(leftBehind);
    return { ...owner, close: () => owner.close().finally(unlock) };
  } catch (error) {
    unlock?.();
    throw error;
  }
}

export const connectOwner = async (options: { local?: boolean }) => ownerAt(ownerSettings(options));
