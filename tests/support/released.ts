import { readFileSync } from 'node:fs';
import { allMigrations, migrate, type Session } from '#cli/local/database/migrations.ts';
import { inRepo } from './server.ts';

const read = (file: string) => readFileSync(inRepo(`tests/functions/released/${file}`), 'utf8');

/** Alerts and reminders are listed once they fall due, so they depend on the day of the test. */
export const withoutTimedEmails = (leads) =>
  leads.map(({ emails, ...lead }) => ({
    ...lead,
    ...(emails && { emails: emails.filter(({ kind }) => !['alert', 'reminder'].includes(kind)) }),
  }));

const format = (version: number, last: string, suffix: string) => ({
  version,
  migrations: allMigrations().filter((migration) => migration.version <= last),
  rows: read(`rows${suffix}.sql`),
  /** What that release itself showed of the rows. */
  leads: withoutTimedEmails(JSON.parse(read(`shown${suffix}.json`)).leads),
});

/** Each released format of the database, with rows that its release wrote. */
export const releasedFormats = [format(1, '20261225000001', ''), format(2, '20261226000005', '-2')];

/** Makes an empty database what that release left. */
export async function writeReleased(session: Session, { migrations, rows }) {
  await migrate(session, migrations);
  await session.query(rows);
}
