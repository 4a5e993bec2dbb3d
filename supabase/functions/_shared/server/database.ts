import postgres from 'postgres';

/**
 * Postgres, or PGlite under `npm start`. Each call is one transaction. The drivers encode objects
 * differently, so JSON is passed as text and cast: `$1::text::json`.
 */
export type Database = {
  query<Row>(text: string, parameters?: (string | number | boolean | null)[]): Promise<Row[]>;
  close(): Promise<void>;
};

export class DatabaseUnreachable extends Error {}

/** The query cannot have written anything. */
export class DatabaseRefused extends DatabaseUnreachable {}

export class DiskFull extends DatabaseRefused {}

/** The codes of a connection that was never made: by the network, the driver and Postgres. */
const neverConnected =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT|28...|3D000|53300|57P03)$/;

/** Postgres's codes for bad data, a broken constraint and bad SQL, which no retry would fix. */
const queryErrorCodes = /^(22|23|42)/;

export function connect(url: string): Database {
  const sql = postgres(url, {
    max: 4,
    // Supabase's transaction pooler supports neither prepared statements nor pipelining.
    prepare: false,
    max_pipeline: 1,
    connect_timeout: 5,
    query_timeout: 10,
    idle_timeout: 20,
    onnotice: () => {},
  });
  return {
    async query<Row>(text: string, parameters: Parameters<Database['query']>[1]) {
      try {
        return (await sql.unsafe(text, parameters)) as unknown as Row[];
      } catch (error) {
        const { code = '', message } = error as { code?: string; message: string };
        if (code === '53100') throw new DiskFull("The database's disk is full.");
        if (neverConnected.test(code)) throw new DatabaseRefused(message || code);
        throw queryErrorCodes.test(code) ? error : new DatabaseUnreachable(message || code);
      }
    },
    close: () => sql.end({ timeout: 2 }),
  };
}
