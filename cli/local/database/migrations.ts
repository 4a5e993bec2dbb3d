import { readdirSync, readFileSync } from 'node:fs';
import type { Database } from '#server/database.ts';

export type Session = Pick<Database, 'query'>;

const folder = new URL('../../../supabase/migrations/', import.meta.url);

/** The Supabase CLI keeps its record here too, so neither repeats what the other has applied. */
const record = 'supabase_migrations.schema_migrations';

export const allMigrations = () =>
  readdirSync(folder)
    .toSorted()
    .flatMap((file) => {
      const [, version, name] = /^(\d+)_(\w+)\.sql$/.exec(file) ?? [];
      if (!version) return [];
      return { version, name, statements: readFileSync(new URL(file, folder), 'utf8') };
    });

export async function hasTable(session: Session, name: string) {
  return (await session.query('select 1 where to_regclass($1) is not null', [name])).length > 0;
}

/** The versions of the migrations applied so far. It only reads. */
export async function appliedVersions(session: Session) {
  if (!(await hasTable(session, record))) return [];
  const rows = await session.query<{ version: string }>(`select version from ${record} order by 1`);
  return rows.map(({ version }) => version);
}

export async function pendingMigrations(session: Session, wanted = allMigrations()) {
  const applied = await appliedVersions(session);
  return wanted.filter(({ version }) => !applied.includes(version));
}

export async function migrate(session: Session, wanted = allMigrations()) {
  const oneAtATime = 'select pg_advisory_xact_lock(0, 0);';
  for (const { version, name, statements } of await pendingMigrations(session, wanted)) {
    try {
      await session.query(`${oneAtATime} create schema if not exists supabase_migrations;
        create table if not exists ${record} (version text primary key, statements text[], name text);
        insert into ${record} (version, name) values ('${version}', '${name}'); ${statements}`);
    } catch (error) {
      // Another server, started at the same moment, may have got there first.
      const applied = await appliedVersions(session).catch((): string[] => []);
      if (!applied.includes(version)) throw error;
    }
  }
}
