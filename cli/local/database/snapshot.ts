import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import type { Database } from '#server/database.ts';
import { functionsPath } from '#cli/local/functions-path.ts';
import { embeddedFolder } from './embedded.ts';

/**
 * Lets `backup` read a running server's embedded database, which only one process may open.
 * Postgres runs on this thread, so nothing is written while its files are copied.
 */
export const snapshots = (database: Database, dataDir: string, token: string) =>
  new Hono().post('/snapshot', bearerAuth({ token }), async (c) => {
    await database.query('checkpoint');
    const folder = mkdtempSync(join(dataDir, 'snapshot-'));
    try {
      cpSync(embeddedFolder(dataDir), embeddedFolder(folder), { recursive: true });
    } catch (error) {
      rmSync(folder, { recursive: true, force: true });
      throw error;
    }
    return c.json({ folder });
  });

/** Resolves to a data folder with a copy of the server's database. The caller removes it. */
export async function takeSnapshot({ url, token }: { url: string; token: string }) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${url}${functionsPath}/snapshot`, { method: 'POST', headers });
  if (!response.ok)
    throw new Error('The running server could not copy its database. Stop it, and try again.');
  return ((await response.json()) as { folder: string }).folder;
}
