import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '#server/database.ts';
import { serverFolder, startPostgres } from '#tests/production/postgres-server.ts';
import { freePort, launch, remove } from '#tests/support/server.ts';
import { programs } from './programs.ts';

/** Debian's pg_cron is built for this one. */
export const postgres15 = '/usr/lib/postgresql/15/bin';

/** As on Supabase, the project's role is no superuser, and new tables are open to visitors' roles. */
const asOnSupabase = `
  create role project login; create role anon; create role authenticated;
  grant all on database postgres to project; grant all on schema public to project;
  alter default privileges for role project in schema public grant all on tables to anon, authenticated;
  create extension pg_cron with schema pg_catalog;
  grant usage on schema cron to project; grant all on all tables in schema cron to project;`;

/** Debian's pg_cron is 1.4, and a schedule in seconds came with 1.5. Such a job runs each minute. */
const secondsAsMinutes = `
  alter function cron.schedule(text, text, text) rename to schedule_by_minutes;
  create function cron.schedule(text, text, text) returns bigint language sql
    return cron.schedule_by_minutes($1, regexp_replace($2, '^\\d+ seconds$', '* * * * *'), $3);`;

/** There is no build of either outside Supabase. */
const pgNetAndVault = `
  set role project; create schema net; create schema vault;
  create table net.requests (url text, headers jsonb);
  create function net.http_post(url text, headers jsonb, timeout_milliseconds integer) returns void
    language sql as 'insert into net.requests values ($1, $2)';
  create table vault.decrypted_secrets (
    id uuid default gen_random_uuid(), name text unique, decrypted_secret text
  );
  create function vault.create_secret(text, text) returns void language sql
    as 'insert into vault.decrypted_secrets (decrypted_secret, name) values ($1, $2)';
  create function vault.update_secret(uuid, text) returns void language sql
    as 'update vault.decrypted_secrets set decrypted_secret = $2 where id = $1';
  reset role;`;

async function startPgBouncer(postgresPort: number) {
  const { folder, user } = serverFolder();
  const port = await freePort();
  writeFileSync(join(folder, 'users'), '"project" ""\n');
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
postgres = host=127.0.0.1 port=${postgresPort}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
default_pool_size = 3
`,
  );
  const child = launch(programs.pgbouncer, ['pgbouncer.ini'], folder, {}, user);
  await child.printing(/process up/);
  return { port, stop: () => child.kill('SIGKILL').then(() => remove(folder)) };
}

/** A project's database: Postgres with pg_cron, behind PgBouncer in transaction mode. */
export async function startProjectDatabase() {
  const server = await startPostgres(
    '-c shared_preload_libraries=pg_cron -c cron.host=127.0.0.1',
    postgres15,
  );
  const admin = connect(server.url);
  await admin.query(asOnSupabase + secondsAsMinutes + pgNetAndVault);
  const pooler = await startPgBouncer(server.port);

  // pg_net's worker: it sends what a committed transaction has asked for.
  const worker = setInterval(async () => {
    const requests = await admin.query('delete from net.requests returning *').catch(() => []);
    for (const { url, headers } of requests)
      fetch(url, { method: 'POST', headers }).catch(() => {});
  }, 500);

  const urlAt = (port: number) => `postgres://project@127.0.0.1:${port}/postgres?sslmode=disable`;
  return {
    query: admin.query,
    directUrl: urlAt(server.port),
    poolerUrl: urlAt(pooler.port),
    async stop() {
      clearInterval(worker);
      await admin.close();
      await pooler.stop();
      server.stop();
    },
  };
}
