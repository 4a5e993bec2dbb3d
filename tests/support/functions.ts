import { afterAll, beforeAll, beforeEach } from 'vitest';
import { functionsPath } from '#cli/local/functions-path.ts';
import { mountFunctions } from '#cli/local/functions.ts';
import { openDatabase } from '#cli/local/database/open.ts';
import type { LeadPage } from '#server/leads/listing.ts';
import type { Database } from '#server/database.ts';
import type { Services } from '#server/services.ts';
import type { Environment } from '#domain/environment.ts';
import { readSettings } from '#server/settings.ts';
import { scratchDatabase } from './postgres.ts';
import { dataFolder, remove } from './server.ts';

/** PGlite, or a real Postgres when TEST_DATABASE_URL names one. */
async function openTestDatabase() {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (serverUrl) {
    const { url, drop } = await scratchDatabase(serverUrl);
    return { database: await openDatabase('', url), discard: drop };
  }
  const folder = await dataFolder();
  return { database: await openDatabase(folder), discard: () => remove(folder) };
}

let kept: ReturnType<typeof openTestDatabase> | undefined;

/** `npm run mutants` runs thousands of files in one process, which all use one database. */
async function keptDatabase() {
  const { database } = await (kept ??= openTestDatabase());
  // The embedded Postgres never does this by itself, and would grow slower with every file.
  if (Math.random() < 0.02) await database.query('vacuum');
  return { database: { ...database, close: async () => {} }, discard() {} };
}

/** One database for the file that calls this, emptied before each test. */
export function testDatabase(): Database {
  let opened: Awaited<ReturnType<typeof openTestDatabase>>;
  const open = process.env.KEEP_TEST_DATABASE ? keptDatabase : openTestDatabase;
  beforeAll(async () => void (opened = await open()), 120_000);
  beforeEach(
    async () =>
      void (await opened.database.query(
        `delete from leads; delete from allowances; delete from busy_calendars; update hours set saved = '{}'`,
      )),
  );
  const close = () => opened.database.close();
  afterAll(() => close().then(opened.discard));
  return { query: (text, parameters) => opened.database.query(text, parameters), close };
}

type Call = RequestInit & { address?: string };

/** Every function, in this process. The clock reads Monday 4 January 2027, noon in Helsinki. */
export function testFunctions(
  database: Database | undefined,
  environment: Environment = {},
  overrides: Partial<Services> = {},
) {
  const tasks: (() => Promise<void>)[] = [];
  const warnings: string[] = [];
  const app = mountFunctions({
    ...readSettings({ OWNER_TOKEN: 'owner-token', ...environment }),
    database,
    now: () => Date.parse('2027-01-04T10:00:00Z'),
    afterAnswer: (task) => tasks.push(task),
    warn: (line) => warnings.push(line),
    ...overrides,
  });

  /** A `body` is posted as JSON; `init.body` is sent as it is. */
  async function call(path: string, body?: unknown, { address = '192.0.2.1', ...init }: Call = {}) {
    const method = body === undefined && init.body === undefined ? 'GET' : 'POST';
    const response = await app.request(
      `${functionsPath}/${path}`,
      { method, body: JSON.stringify(body), ...init },
      { address },
    );
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  const owner = (path: string, body?: unknown) =>
    call(`owner/${path}`, body, { headers: { authorization: 'Bearer owner-token' } });

  return {
    call,
    owner,
    warnings,
    leads: async (query = '') => ((await owner(`leads?${query}`)).body as LeadPage).leads,
    /** Runs what the functions left for after their answers. */
    settle: () => Promise.all(tasks.splice(0).map((task) => task())),
  };
}
