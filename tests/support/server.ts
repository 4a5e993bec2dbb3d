import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readServerInfo } from '#cli/local/data-folder.ts';
import { embeddedFolder } from '#cli/local/database/embedded.ts';
import { remoteOwner } from '#cli/owner-client.ts';
import { listen } from '#cli/local/listen.ts';
import { openDatabase } from '#cli/local/database/open.ts';
import { defaultsFolder } from '#config/defaults.ts';
import type { Lead } from '#server/lead.ts';

export const inRepo = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The site as it is released, which `npm test` builds whatever the owner's folders hold. */
export const builtSite = inRepo(defaultsFolder);

export const functionNames = readdirSync(inRepo('supabase/functions')).filter((name) =>
  existsSync(inRepo(`supabase/functions/${name}/index.ts`)),
);

export const tempFolder = () => mkdtempSync(join(tmpdir(), 'clerestory-'));

export const remove = (folder: string) => rmSync(folder, { recursive: true, force: true });

export async function freePort() {
  const probe = createServer();
  const { port } = await listen(probe, 0, '127.0.0.1');
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Making an embedded database takes seconds and copying one does not, so one is kept to copy. */
async function emptyDatabase() {
  const hash = createHash('sha256').update(
    readFileSync(inRepo('node_modules/@electric-sql/pglite/package.json')),
  );
  for (const file of readdirSync(inRepo('supabase/migrations')))
    hash.update(readFileSync(inRepo(`supabase/migrations/${file}`)));
  const kept = inRepo(`.generated/empty-database/${hash.digest('hex').slice(0, 12)}`);
  if (!existsSync(kept)) {
    const draft = `${kept}-${crypto.randomUUID()}`;
    mkdirSync(draft, { recursive: true });
    await (await openDatabase(draft)).close();
    // Another worker may have finished first.
    if (existsSync(kept)) remove(draft);
    else renameSync(draft, kept);
  }
  return embeddedFolder(kept);
}

/** A new DATA_DIR that holds an empty, migrated database. */
export async function dataFolder() {
  const folder = tempFolder();
  cpSync(await emptyDatabase(), embeddedFolder(folder), { recursive: true });
  return folder;
}

type Settings = Record<string, string>;

const onDefaults = { CLERESTORY_DEFAULTS: '1' };

/** A child process, with all that it has printed. It sees none of the developer's own settings or content. */
export function launch(
  command: string,
  args: string[],
  cwd: string,
  settings: Settings = {},
  user?: { uid: number; gid: number },
) {
  const { PATH, HOME, SystemRoot, TEMP, TMPDIR } = process.env;
  const child = spawn(command, args, {
    ...user,
    cwd,
    env: {
      PATH,
      HOME,
      SystemRoot,
      TEMP,
      TMPDIR,
      ...(cwd === inRepo('') && onDefaults),
      ...settings,
    },
  });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => (printed[stream] += text));
  }
  const output = () => printed.stdout + printed.stderr;
  const ended = once(child, 'close').then(([code]) => ({
    code: code as number | null,
    ...printed,
  }));

  /** Resolves to the pattern's first group, once the process has printed it. */
  const printing = (pattern: RegExp) =>
    new Promise<string>((resolve, reject) => {
      function look() {
        const match = pattern.exec(output());
        if (!match) return;
        for (const stream of [child.stdout, child.stderr]) stream.off('data', look);
        resolve(match[1] ?? match[0]);
      }
      for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
      look();
      ended.then(
        () => reject(new Error(`${command} ended before printing ${pattern}:\n${output()}`)),
        reject,
      );
    });

  function kill(signal: NodeJS.Signals = 'SIGINT') {
    child.kill(signal);
    return ended;
  }

  return { pid: child.pid, output, printing, ended, kill };
}

// A test ends before optimising the embedded Postgres would pay. A benchmark does not.
export const nodeFlags = process.env.NODE_ENV === 'test' ? ['--liftoff-only'] : [];

/** The `clerestory` command, run in `dataDir` so that it finds no `.env` of the developer's. */
export const clerestory = (args: string[], dataDir: string, settings: Settings = {}) =>
  launch(process.execPath, [...nodeFlags, inRepo('cli/clerestory.mjs'), ...args], dataDir, {
    PORT: '0',
    DATA_DIR: dataDir,
    ...settings,
  });

type ServerOptions = {
  /** Such as PORT or FORWARD_URL. By default any free port is used. */
  settings?: Settings;
  /** Defaults to `builtSite`. */
  site?: string;
  /** Defaults to a new one, which `stop` removes. */
  dataDir?: string;
};

/** A real `clerestory serve` process. */
export async function startServer({
  settings,
  site = builtSite,
  dataDir: given,
}: ServerOptions = {}) {
  const dataDir = given ?? (await dataFolder());
  const child = clerestory(['serve', '--site', site], dataDir, settings);
  const url = await child.printing(/running at (\S+)\n/);
  const owner = remoteOwner(url, readServerInfo(dataDir)?.token ?? '');
  return {
    ...child,
    url,
    dataDir,
    owner,
    functionsUrl: `${url}/functions/v1`,
    /** Oldest first. Filters are those of `npm run leads`, such as `{ form: 'contact' }`. */
    async leads(filters: Record<string, string> = {}) {
      const leads: Lead[] = [];
      for await (const page of owner.pages(filters)) leads.push(...page);
      return leads;
    },
    async stop() {
      await child.kill();
      if (!given) remove(dataDir);
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
