import { requireDatabase, requireSetting } from './http/http-error.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';

/** Gives pg_cron the address and token with which to call `owner`. Never rejects. */
export async function keepScheduleSecrets({ database, settings, warn }: Services, project: string) {
  if (!settings.OWNER_TOKEN) return;
  await database
    ?.query('select public.keep_schedule_secrets($1, $2)', [project, settings.OWNER_TOKEN])
    .catch((error: Error) => warn(`The schedule's secrets were not checked: ${error.message}`));
}

export const isPooler = ({ DATABASE_URL: url }: Settings) =>
  Boolean(url && new URL(url).port === '6543');

export type Hosting = Awaited<ReturnType<typeof describeHosting>>;

/** What `doctor` cannot see from outside. `fault` is why the schedule would retry nothing. */
export async function describeHosting(services: Services) {
  const [row] = await requireDatabase(services).query<{ fault: string | null }>(
    'select public.schedule_fault($1) as fault',
    [requireSetting(services, 'OWNER_TOKEN')],
  );
  return { fault: row?.fault, isPooled: isPooler(services.settings) };
}
