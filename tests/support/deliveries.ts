import { onTestFinished } from 'vitest';
import type { Database } from '#server/database.ts';
import type { Environment } from '#domain/environment.ts';
import { startAutomation } from './automation.ts';
import { testFunctions } from './functions.ts';
import { startMailServer } from './mail-server.ts';
import { payloads } from './payloads.ts';

/** The queue keeps the database's time, so time passes by moving the queue's own into the past. */
export const elapse = (database: Database, seconds: number) =>
  database.query(
    `update deliveries set queued_at = queued_at - $1::text::interval, due_at = due_at - $1::text::interval,
       claimed_until = claimed_until - $1::text::interval`,
    [`${seconds} seconds`],
  );

/** The functions, an automation and a mail server, for one test. `settings` chooses which are used. */
export async function delivering(
  database: Database,
  settings: (automationUrl: string, mail: Environment) => Environment,
) {
  const [automation, mail] = await Promise.all([startAutomation(), startMailServer()]);
  onTestFinished(automation.close);
  onTestFinished(mail.close);
  const functions = testFunctions(database, settings(automation.url, mail.settings));
  const retry = async () => (await functions.owner('deliver', {})).body.tried;
  return {
    ...functions,
    automation,
    mail,
    retry,
    async submit(payload: object = payloads.contact, form = 'contact') {
      const { body } = await functions.call(`intake/${form}`, payload);
      await functions.settle();
      return body.id as string;
    },
    retryAfter: (seconds: number) => elapse(database, seconds).then(retry),
    deliveries: async () => (await functions.leads()).map(({ delivery }) => delivery),
    emails: async () => (await functions.leads()).flatMap(({ emails = [] }) => emails),
  };
}
