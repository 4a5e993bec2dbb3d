import { allMigrations, hasTable, type Session } from '#cli/local/database/migrations.ts';

/** `json` is an array of rows as Postgres wrote it. It is never parsed here, so no value changes. */
export type Page = { table: string; json: string; rows: number };

const rowsPerPage = 200;

/** Read from the migrations, so that a new table cannot be forgotten. Rate limits are not kept. */
export const storedTables = () =>
  allMigrations()
    .flatMap(({ statements }) => [...statements.matchAll(/^create table public\.(\w+)/gim)])
    .map(([, table = '']) => table)
    .filter((table) => table !== 'allowances');

async function existingTables(session: Session) {
  const tables = [];
  for (const table of storedTables())
    if (await hasTable(session, `public.${table}`)) tables.push(table);
  return tables;
}

/** Every stored row, a page at a time. The caller has begun a transaction. */
export async function* dump(session: Session): AsyncGenerator<Page> {
  for (const table of await existingTables(session)) {
    await session.query(
      `declare pages no scroll cursor for select to_json(stored)::text as json from public.${table} stored`,
    );
    for (;;) {
      const rows = await session.query<{ json: string }>(`fetch ${rowsPerPage} from pages`);
      if (rows.length === 0) break;
      yield { table, json: `[${rows.map(({ json }) => json).join(',\n')}]`, rows: rows.length };
    }
    await session.query('close pages');
  }
}

/**
 * A live site fills these tables on its own, so restored rows are merged with the existing ones.
 */
const onConflict: Record<string, string> = {
  counts: 'on conflict (flow, step, day) do update set total = counts.total + excluded.total',
  busy_calendars: 'on conflict do nothing',
};

/** The first table with data that a restore would have to overwrite. */
export async function occupiedTable(session: Session) {
  for (const table of await existingTables(session)) {
    if (table in onConflict) continue;
    const isOwn = table === 'hours' ? `saved <> '{}'` : 'true';
    const found = await session.query(`select 1 from public.${table} where ${isOwn} limit 1`);
    if (found.length > 0) return table;
  }
  return undefined;
}

/**
 * Inserts the rows unchanged. Triggers are disabled, since the backup already holds the rows that
 * they create. The caller has begun a transaction and checked that the tables are empty.
 */
export async function load(session: Session, pages: AsyncIterable<Omit<Page, 'rows'>>) {
  const tables = await existingTables(session);
  const setTriggers = (state: string) =>
    session.query(
      tables.map((table) => `alter table public.${table} ${state} trigger user;`).join(''),
    );
  const columns = await session.query<{ table: string; name: string; sequence: string | null }>(
    `select relname as table, quote_ident(attname) as name,
       pg_get_serial_sequence(attrelid::regclass::text, attname) as sequence
     from pg_attribute join pg_class on pg_class.oid = attrelid
     where relnamespace = 'public'::regnamespace and relkind = 'r'
       and attnum > 0 and not attisdropped and attgenerated = ''`,
  );
  const columnsOf = (table: string) => columns.filter((column) => column.table === table);

  await setTriggers('disable');
  await session.query('set constraints all deferred');
  for await (const { table, json } of pages) {
    if (table === 'hours') await session.query(`delete from public.hours where saved = '{}'`);
    const names = columnsOf(table).map(({ name }) => name);
    await session.query(
      `insert into public.${table} (${names}) overriding system value
       select ${names} from json_populate_recordset(null::public.${table}, $1::text::json)
       ${onConflict[table] ?? ''}`,
      [json],
    );
  }
  await session.query('set constraints all immediate');
  await setTriggers('enable');
  for (const { table, name, sequence } of tables.flatMap(columnsOf)) {
    if (sequence)
      await session.query(`select setval($1, max(${name})) from public.${table}`, [sequence]);
  }
}
