import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { payloads, postLead } from '#tests/support/payloads.ts';
import { scratchDatabase } from '#tests/support/postgres.ts';
import { inRepo, launch, remove, startServer, tempFolder } from '#tests/support/server.ts';
import { stallRequest } from '#tests/support/stalled-request.ts';
import { checkoutCopy } from './checkout-copy.ts';

const npm = (cwd: string, ...args: string[]) => promisify(execFile)('npm', args, { cwd });

function emptyFolder() {
  const folder = tempFolder();
  onTestFinished(() => remove(folder));
  return folder;
}

const sources = {
  async 'npm pack'() {
    const folder = emptyFolder();
    await npm(checkoutCopy().at(''), 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder).join());
  },
  // The last commit, not the working tree.
  'a git URL': async () => `git+${pathToFileURL(inRepo('.git'))}`,
};

test.each(Object.entries(sources))(
  'installed from %s, npx clerestory serves the site and the desk, and stores a lead',
  { timeout: 900_000 },
  async (_, source) => {
    const project = emptyFolder();
    writeFileSync(join(project, 'package.json'), '{}');
    await npm(project, 'install', '--no-audit', '--no-fund', '--prefer-offline', await source());

    const npx = (...args: string[]) =>
      launch('npx', ['--offline', 'clerestory', ...args], project, { PORT: '0', DESK_PORT: '0' });
    const server = npx('serve');
    onTestFinished(async () => void (await server.kill('SIGTERM')));
    const url = await server.printing(/running at (\S+)\n/);

    const page = await (await fetch(`${url}/pricing`)).text();
    expect(page).toContain('<h1');
    expect((await fetch(`${url}${/\/assets\/[\w.-]+\.js/.exec(page)?.[0]}`)).status).toBe(200);
    expect((await postLead(`${url}/functions/v1`, 'contact', payloads.contact)).status).toBe(201);
    expect(JSON.parse((await npx('leads', '--json').ended).stdout)).toMatchObject([
      { payload: payloads.contact },
    ]);

    const desk = npx('desk');
    onTestFinished(async () => void (await desk.kill('SIGTERM')));
    const { origin, searchParams } = new URL(await desk.printing(/open at (\S+)\n/));
    const script = /\/assets\/[\w.-]+\.js/.exec(await (await fetch(origin)).text())?.[0];
    expect((await fetch(`${origin}${script}`)).status).toBe(200);
    const headers = { authorization: `Bearer ${searchParams.get('key')}` };
    expect(await (await fetch(`${origin}/owner/inbox`, { headers })).text()).toContain('Ann Lee');
  },
);

test('in a checkout that does not build, npx clerestory still runs and names the slip', async () => {
  const settings = { VITE_SITE_URL: 'www.example.org', npm_config_cache: emptyFolder() };
  const args = ['--offline', 'clerestory', 'deploy', '--dry-run'];
  const { code, stderr } = await launch('npx', args, checkoutCopy().at(''), settings).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('VITE_SITE_URL must be a full')]);
}, 180_000);

test('two servers that start together on one DATABASE_URL migrate it once and share its leads', async () => {
  const scratch = await scratchDatabase(process.env.TEST_DATABASE_URL ?? '');
  onTestFinished(scratch.drop);
  const start = async () => {
    const server = await startServer({
      site: emptyFolder(),
      dataDir: emptyFolder(),
      settings: { DATABASE_URL: scratch.url },
    });
    onTestFinished(server.stop);
    return server;
  };
  const [first, second] = await Promise.all([start(), start()]);
  await postLead(first.functionsUrl, 'contact', payloads.contact);
  expect(await second.leads()).toHaveLength(1);
});

test('a request that stalls in mid-body is dropped, and the server goes on', async () => {
  const server = await startServer({ site: emptyFolder() });
  onTestFinished(server.stop);
  await stallRequest(`${server.functionsUrl}/intake/contact`);
  expect((await postLead(server.functionsUrl, 'contact', payloads.contact)).status).toBe(201);
});
