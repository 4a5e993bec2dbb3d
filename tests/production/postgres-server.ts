import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installMissing } from '#tests/support/debian.ts';
import { freePort, remove, tempFolder } from '#tests/support/server.ts';

const isRoot = process.getuid?.() === 0;

/** Where Debian and Ubuntu keep the server's programs. */
function findPrograms() {
  const versions = '/usr/lib/postgresql';
  return (existsSync(versions) ? readdirSync(versions) : [])
    .map((version) => join(versions, version, 'bin'))
    .findLast((folder) => existsSync(join(folder, 'initdb')));
}

function installPrograms() {
  if (isRoot) installMissing('postgresql');
  const programs = findPrograms();
  if (!programs)
    throw new Error(
      'Install the postgresql package, or set TEST_DATABASE_URL to a Postgres 15 or later.',
    );
  return programs;
}

/** A folder for a server, and the user to run it as: Postgres and PgBouncer refuse to run as root. */
export function serverFolder() {
  const folder = tempFolder();
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const user = isRoot ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  return { folder, user };
}

/** A throwaway server. `options` are more of its command line. */
export async function startPostgres(options = '', programs = findPrograms() ?? installPrograms()) {
  const { folder, user } = serverFolder();
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), ['--pgdata', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
    });

  const port = await freePort();
  run(
    'initdb',
    '--auth=trust',
    '--username=postgres',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  );
  run(
    'pg_ctl',
    'start',
    '--wait',
    '--log=log',
    `--options=-h 127.0.0.1 -p ${port} -k ${folder} ${options}`,
  );
  return {
    port,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    stop() {
      run('pg_ctl', 'stop', '--mode=immediate');
      remove(folder);
    },
  };
}

/** Unless TEST_DATABASE_URL names a server, starts a throwaway one and names that. Resolves to its stop. */
export async function setup() {
  if (process.env.TEST_DATABASE_URL) return () => {};
  const { url, stop } = await startPostgres();
  process.env.TEST_DATABASE_URL = url;
  return stop;
}
