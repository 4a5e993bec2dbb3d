// Stands in for Supabase's management API and gateway. The real CLI talks to the first, and the
// second runs what that CLI uploaded, under Deno and with the secrets that it set.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Hono } from 'hono';
import { freePort, inRepo, launch, remove, tempFolder } from '#tests/support/server.ts';
import { programs } from './programs.ts';
import { passOn, serve } from './serve.ts';

export const projectId = 'abcdefghijklmnopqrst';

const deno = { DENO_DIR: programs.denoCache, DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' };

/** Keeps the real CLI on this machine, with no account. */
export function cliSettings(folder: string, apiUrl = 'http://127.0.0.1:9') {
  const profile = {
    name: 'rehearsal',
    api_url: apiUrl,
    dashboard_url: apiUrl,
    project_host: 'localhost',
  };
  writeFileSync(join(folder, 'profile.json'), JSON.stringify(profile));
  return {
    SUPABASE_PROFILE: join(folder, 'profile.json'),
    SUPABASE_HOME: join(folder, 'home'),
    SUPABASE_ACCESS_TOKEN: `sbp_${'0'.repeat(40)}`,
    SUPABASE_TELEMETRY_DISABLED: '1',
    SUPABASE_NO_UPDATE_NOTIFIER: '1',
    SUPABASE_NO_KEYRING: '1',
    HTTPS_PROXY: 'http://127.0.0.1:9',
  };
}

/** `provided` is what the runtime gives every function beside the project's secrets. */
export async function startSupabase(provided: Record<string, string>) {
  const folder = tempFolder();
  const secrets = new Map<string, string>();
  const deployed = new Map<string, { id: string; slug: string; verify_jwt: boolean }>();
  const workers = new Map<string, Promise<string>>();
  const children: ReturnType<typeof launch>[] = [];
  const folderOf = (name: string) => join(folder, name, 'supabase/functions', name);

  async function restart() {
    workers.clear();
    await Promise.all(children.map((child) => child.kill('SIGKILL')));
  }

  async function startWorker(name: string) {
    const port = String(await freePort());
    const flags = [
      '--cached-only',
      '--config=deno.json',
      '--allow-env',
      '--allow-read',
      '--allow-net=127.0.0.1',
    ];
    const child = launch(
      programs.deno,
      ['run', ...flags, inRepo('tests/rehearsal/edge-runtime.mjs'), port],
      folderOf(name),
      { ...deno, ...provided, SUPABASE_URL: gateway.url, ...Object.fromEntries(secrets) },
    );
    children.push(child);
    await child.printing(/Listening on/);
    return `http://127.0.0.1:${port}`;
  }

  let turn = 0;
  const gateway = await serve(async (request) => {
    const [, path, name] = /\/functions\/v1(\/([\w-]+).*)/.exec(request.url) ?? [];
    const found = deployed.get(name);
    if (!found) return Response.json({ code: 'NOT_FOUND' }, { status: 404 });
    if (found.verify_jwt) return Response.json({ message: 'Invalid JWT' }, { status: 401 });
    // Visitors meet more than one instance of intake.
    const key = name === 'intake' ? `${name} ${(turn += 1) % 2}` : name;
    if (!workers.has(key)) workers.set(key, startWorker(name));
    return passOn(request, (await workers.get(key)) + path);
  });

  const project = {
    id: projectId,
    ref: projectId,
    organization_id: 'agency',
    organization_slug: 'agency',
    name: 'agency',
    region: 'us-east-1',
    created_at: '2026-01-01T00:00:00Z',
    status: 'ACTIVE_HEALTHY',
    database: {
      host: '127.0.0.1',
      version: '15.8.1',
      postgres_engine: '15',
      release_channel: 'ga',
    },
  };
  const routes = new Hono()
    .basePath(`/v1/projects/${projectId}`)
    .get('/', (c) => c.json(project))
    .get('/api-keys', (c) => c.json([{ name: 'anon', api_key: 'sb_publishable_1' }]))
    .get('/secrets', (c) => c.json([...secrets.keys()].map((name) => ({ name, value: 'digest' }))))
    .post('/secrets', async (c) => {
      for (const { name, value } of await c.req.json()) secrets.set(name, value);
      await restart();
      return c.body(null, 201);
    })
    .delete('/secrets', async (c) => {
      for (const name of await c.req.json()) secrets.delete(name);
      await restart();
      return c.body(null, 200);
    })
    .get('/functions', (c) => c.json([]))
    .put('/functions', (c) => c.json({ functions: [] }))
    .post('/functions/deploy', async (c) => {
      const slug = c.req.query('slug');
      const form = await c.req.formData();
      for (const file of form.getAll('file')) {
        const path = join(folder, slug, file.name);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, await file.text());
      }
      await promisify(execFile)(programs.deno, ['install', '--quiet', '--entrypoint', 'index.ts'], {
        cwd: folderOf(slug),
        // Deno 2.1 otherwise trusts only the authorities that it ships with.
        env: { ...process.env, ...deno, DENO_TLS_CA_STORE: 'system' },
      });
      const { verify_jwt = true } = JSON.parse(form.get('metadata'));
      deployed.set(slug, { id: slug, slug, verify_jwt });
      await restart();
      return c.json({ id: slug, slug, name: slug, status: 'ACTIVE', version: 1 }, 201);
    });
  const api = await serve(routes.fetch);

  return {
    url: gateway.url,
    secrets,
    restart,
    deployed,
    cliSettings: cliSettings(folder, api.url),
    logs: () => children.map((child) => child.output()).join(''),
    async stop() {
      api.stop();
      gateway.stop();
      await restart();
      remove(folder);
    },
  };
}
