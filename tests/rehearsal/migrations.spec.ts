import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { allMigrations, pendingMigrations } from '#cli/local/database/migrations.ts';
import { ownerInProcess } from '#cli/owner-client.ts';
import { connect } from '#server/database.ts';
import { startPostgres } from '#tests/production/postgres-server.ts';
import { releasedFormats, withoutTimedEmails } from '#tests/support/released.ts';
import { inRepo, launch, remove, tempFolder } from '#tests/support/server.ts';
import { postgres15 } from './database.ts';
import { programs } from './programs.ts';
import { cliSettings } from './supabase.ts';

async function push(url: string, migrations = allMigrations()) {
  const folder = tempFolder();
  mkdirSync(join(folder, 'supabase/migrations'), { recursive: true });
  cpSync(inRepo('supabase/config.toml'), join(folder, 'supabase/config.toml'));
  for (const { version, name, statements } of migrations)
    writeFileSync(join(folder, `supabase/migrations/${version}_${name}.sql`), statements);
  const args = ['db', 'push', `--remote=${url}?sslmode=disable`, '--yes'];
  const { code, stderr } = await launch(programs.supabase, args, folder, cliSettings(folder)).ended;
  remove(folder);
  expect(code, stderr).toBe(0);
}

for (const { version, migrations, rows, leads } of releasedFormats) {
  test(`the Supabase CLI upgrades a database of format ${version}, and its leads read as they did`, async () => {
    const server = await startPostgres('', postgres15);
    const database = connect(server.url);
    try {
      await push(server.url, migrations);
      await database.query(rows);
      await push(server.url);
      expect(await pendingMigrations(database)).toEqual([]);
      const owner = await ownerInProcess('', { DATABASE_URL: server.url });
      const listed = await owner.call('leads').finally(owner.close);
      expect(withoutTimedEmails(listed.leads)).toMatchObject(leads);
    } finally {
      await database.close();
      server.stop();
    }
  });
}
