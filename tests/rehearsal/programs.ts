// Other people's programs. They are large and only the rehearsal needs them, so they stay out of package.json.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installMissing } from '#tests/support/debian.ts';
import { inRepo, remove } from '#tests/support/server.ts';

const folder = inRepo('.generated/programs');
const [conda, npm] = [join(folder, 'conda'), join(folder, 'npm')];

export const programs = {
  deno: join(conda, 'bin/deno'),
  mailpit: join(conda, 'bin/mailpit'),
  currentNode: join(conda, 'bin/node'),
  supabase: join(npm, 'node_modules/.bin/supabase'),
  pgbouncer: '/usr/sbin/pgbouncer',
  /** Where `@netlify/dev` is installed. */
  npm,
  denoCache: join(folder, 'deno-cache'),
};

function installOnce(into: string, command: string, args: string[]) {
  const stamp = `${into}.stamp`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === args.join(' ')) return;
  remove(into);
  mkdirSync(folder, { recursive: true });
  execFileSync(command, args, { stdio: 'inherit' });
  writeFileSync(stamp, args.join(' '));
}

export default function installPrograms() {
  if (spawnSync('micromamba', ['--version']).error)
    throw new Error(
      'The rehearsal takes Deno, Mailpit and Node from conda-forge. Install micromamba.',
    );
  installMissing('postgresql-15', 'postgresql-15-cron', 'pgbouncer', 'openssl');
  const fromConda = [
    '--override-channels',
    '--channel=conda-forge',
    'deno=2.1',
    'mailpit',
    'nodejs=26',
  ];
  installOnce(conda, 'micromamba', ['create', '--yes', '--quiet', '--prefix', conda, ...fromConda]);
  const quietly = ['--no-audit', '--no-fund', '--ignore-scripts', '--loglevel=error'];
  installOnce(npm, 'npm', [
    'install',
    '--prefix',
    npm,
    ...quietly,
    'supabase@3.5.0',
    '@netlify/dev@5.1',
  ]);
}
