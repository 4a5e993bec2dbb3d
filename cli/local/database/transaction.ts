import postgres from 'postgres';
import { openEmbedded } from './embedded.ts';
import type { Session } from './migrations.ts';

/** A Postgres by its address, or the embedded one in a folder whose lock the caller holds. */
export type Store = { url: string } | { dataDir: string };

/** Runs `work` in one transaction, with no timeout, and keeps its changes only if it succeeds. */
export async function inTransaction<Result>(
  store: Store,
  work: (session: Session) => Promise<Result>,
  mode = '',
) {
  if ('url' in store) {
    const sql = postgres(store.url, { max: 1, prepare: false, connect_timeout: 10, onnotice() {} });
    try {
      await sql`select 1`.catch((cause: Error & { code?: string }) => {
        const reason = cause.message || cause.code;
        throw new Error(`The database at DATABASE_URL cannot be reached: ${reason}`, { cause });
      });
      return (await sql.begin(mode, (transaction) =>
        work({
          query: async <Row>(text: string, parameters: Parameters<Session['query']>[1]) =>
            (await transaction.unsafe(text, parameters)) as unknown as Row[],
        }),
      )) as Result;
    } finally {
      await sql.end({ timeout: 2 });
    }
  }
  const database = await openEmbedded(store.dataDir);
  try {
    await database.query(`begin ${mode}`);
    const result = await work(database);
    await database.query('commit');
    return result;
  } finally {
    await database.close();
  }
}
