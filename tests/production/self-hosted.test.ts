import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { appliedVersions } from '#cli/local/database/migrations.ts';
import { inTransaction } from '#cli/local/database/transaction.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';
import { scratchDatabase } from '#tests/support/postgres.ts';
import { releasedFormats, writeReleased } from '#tests/support/released.ts';
import { clerestory, dataFolder, remove, startServer } from '#tests/support/server.ts';

async function selfHosted() {
  const [{ url, drop }, dataDir] = [
    await scratchDatabase(process.env.TEST_DATABASE_URL ?? ''),
    await dataFolder(),
  ];
  onTestFinished(() => drop().then(() => remove(dataDir)));
  const settings = { DATABASE_URL: url };
  return {
    url,
    dataDir,
    run: (line: string) => clerestory(line.split(' '), dataDir, settings).ended,
    async start(given = settings) {
      const server = await startServer({ site: dataDir, dataDir, settings: given });
      onTestFinished(server.stop);
      return server;
    },
  };
}

test('only the server upgrades the database at DATABASE_URL, and doctor says that it is behind', async () => {
  const { url, run, start } = await selfHosted();
  const [format] = releasedFormats;
  await inTransaction({ url }, (session) => writeReleased(session, format));
  expect((await run('doctor')).stdout).toContain('✗ The database at DATABASE_URL is behind');
  expect(await run('leads')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('`npm start` brings'),
  });
  expect(await inTransaction({ url }, appliedVersions)).toHaveLength(2);
  const stored = format.leads.map(({ id, payload }) => ({ id, payload }));
  expect(await (await start()).leads()).toMatchObject(stored);
});

test('leads left in the data folder are named, and the commands that it gives bring them over', async () => {
  const { dataDir, run, start } = await selfHosted();
  const embedded = await start({});
  await postLead(embedded.functionsUrl, 'contact', payloads.contact);
  await embedded.stop();

  const first = await start();
  await first.printing(/only trials/);
  expect((await run('leads')).stderr).toContain(
    'holds leads that the database at DATABASE_URL lacks',
  );
  await first.stop();
  const commands = [...first.output().matchAll(/npx clerestory ((?:backup|restore) .*)/g)];
  for (const [, line] of commands) expect((await run(`${line} --yes`)).code).toBe(0);
  expect(existsSync(join(dataDir, 'leads.tgz'))).toBe(true);

  const { stdout, stderr } = await run('leads');
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('Ann Lee'),
    expect.not.stringContaining('lacks'),
  ]);
});
