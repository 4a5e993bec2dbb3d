// All that stands behind the site: the real functions, a database, and stand-ins for the mail server
// and the automation. They keep the walk's time, and do one thing at a time so that a seed replays.
import { functionsPath } from '#cli/local/functions-path.ts';
import { mountFunctions } from '#cli/local/functions.ts';
import { openDatabase } from '#cli/local/database/open.ts';
import { answersOf } from '#server/lead.ts';
import type { Services } from '#server/services.ts';
import type { Environment } from '#domain/environment.ts';
import { readSettings } from '#server/settings.ts';
import { startAutomation } from '../../support/automation.ts';
import { startMailServer } from '../../support/mail-server.ts';
import { dataFolder, remove } from '../../support/server.ts';
import { noRecords, readDatabase, readLetter } from './records.ts';

/** Every visit starts on this Monday, so that a seed meets the same calendar on any day. */
const START = Date.parse('2027-01-04T16:00:00Z');

/** Gives this one database a `now()` that the walk sets. Defaults are bound again to use it. */
const takeOverClock = `
  alter function pg_catalog.now() rename to real_now;
  create function pg_catalog.now() returns timestamptz stable language sql
    return current_setting('walk.now')::timestamptz;
  do $$ declare c record; begin
    for c in select * from information_schema.columns
      where table_schema = 'public' and column_default like '%real_now()%'
    loop
      execute format('alter table %I alter %I set default %s',
        c.table_name, c.column_name, replace(c.column_default, 'real_now', 'now'));
    end loop;
  end $$`;

export async function openOffice(site: Environment, stripeStandIn: Services['stripeStandIn']) {
  const folder = await dataFolder();
  const database = await openDatabase(folder);
  await database.query(`${takeOverClock}; set synchronous_commit = off`);
  const [mail, automation] = await Promise.all([startMailServer(), startAutomation()]);
  const tasks: (() => Promise<void>)[] = [];
  let queue: Promise<unknown> = Promise.resolve();
  let nextDue = Infinity;

  mail.answer = () => (office.isDown ? 451 : 250);
  automation.answer = ({ headers, body }) => {
    if (office.isDown) return 503;
    const answers = answersOf(JSON.parse(body));
    office.records.forwards.push({ id: headers['webhook-id'], answers });
    return 200;
  };

  const functionsAt = (now: () => number) =>
    mountFunctions({
      ...readSettings({
        ...site,
        ...mail.settings,
        FORWARD_URL: automation.url,
        OWNER_TOKEN: 'owner-token',
      }),
      stripeStandIn,
      database,
      now,
      afterAnswer: (task) => tasks.push(task),
      warn: (line) => / was not sent /.test(line) || console.warn(line),
    });
  const functions = functionsAt(() => office.now);
  // Stripe's stand-in signs its events with the real time.
  const webhook = functionsAt(Date.now);

  async function takeStock() {
    const { records, now } = office;
    while (tasks.length > 0) await tasks.shift()?.();
    await readDatabase(database, records, now);
    for (const message of mail.accepted.splice(0))
      if (!message.recipients.includes(mail.settings.OWNER_EMAIL))
        records.letters.push(readLetter(message, records, now));
    const [{ due }] = await database.query<{ due: Date | null }>(
      `select min(due_at) as due from deliveries where state = 'pending'`,
    );
    nextDue = due ? +due + 1 : Infinity;
  }

  /** Answers once everything that the request set going has been tried. */
  function request(path: string, init: RequestInit, address: string) {
    const answered = queue.then(async () => {
      await database.query(`set walk.now = '${new Date(office.now).toISOString()}'`);
      const app = path === 'stripe-webhook' ? webhook : functions;
      const response = await app.request(`${functionsPath}/${path}`, init, { address });
      const reply = { status: response.status, body: await response.text() };
      if (init.method === 'POST') await takeStock();
      return reply;
    });
    queue = answered.catch(() => {});
    return answered;
  }

  /** For the owner and for other people, whose line is good. A time may be taken, or one call too many. */
  async function post(path: string, body: object) {
    const headers = { authorization: 'Bearer owner-token' };
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    const reply = await request(path, init, '192.0.2.2');
    if (reply.status >= 300 && ![409, 429].includes(reply.status))
      throw new Error(`${path} answered ${reply.status}: ${reply.body}`);
  }

  const office = {
    now: START,
    /** Whether the mail server and the automation refuse everything. */
    isDown: false,
    records: noRecords(),
    request,
    post,

    /** Runs the queue's schedule on the way. Retries have jitter, so an outage gets none. */
    async pass(ms: number) {
      const until = office.now + ms;
      while (!office.isDown && nextDue <= until) {
        office.now = Math.max(office.now, nextDue);
        await post('owner/deliver', {});
        nextDue = Math.max(nextDue, office.now + 1000);
      }
      office.now = until;
    },

    async reset() {
      await queue;
      await database.query('delete from leads; delete from allowances');
      Object.assign(office, { now: START, isDown: false, records: noRecords() });
      mail.refused.length = automation.received.length = 0;
      nextDue = Infinity;
    },

    async close() {
      mail.close();
      automation.close();
      await database.close();
      remove(folder);
    },
  };
  return office;
}
