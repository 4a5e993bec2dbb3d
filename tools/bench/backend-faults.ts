// Measures what one visitor or delivery feels while others misbehave.
import fc from 'fast-check';
import { openDatabase } from '#cli/local/database/open.ts';
import { startAutomation } from '#tests/support/automation.ts';
import { costlyLead } from '#tests/support/costly.ts';
import { startMailServer } from '#tests/support/mail-server.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';
import { startServer, type TestServer } from '#tests/support/server.ts';
import { stallRequest } from '#tests/support/stalled-request.ts';

const stuck = 500;
const never = new Promise<never>(() => {});

async function millisecondsOf(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** With no earlier try, nothing tells the queue which deliveries will hang. */
const queues = [
  { kind: 'forward', channel: 'webhook', haveHung: true },
  { kind: 'notice', channel: 'email', haveHung: true },
  { kind: 'forward', channel: 'webhook', haveHung: false },
  { kind: 'notice', channel: 'email', haveHung: false },
];

/** All are due at once, as after a restart, and the healthy one fell due last. */
async function fillQueue(
  dataDir: string,
  url: string | undefined,
  { kind, channel, haveHung }: (typeof queues)[number],
) {
  const database = await openDatabase(dataDir, url);
  await database.query(`truncate leads, allowances cascade;
    insert into leads (id, form, key, revision, fingerprint, payload)
    select gen_random_uuid(), 'contact', n, 1, '', json_build_object('name', case when n > ${stuck} then 'Healthy' else 'Stuck' end)
    from generate_series(1, ${stuck + 1}) n;
    insert into deliveries (lead_id, kind, channel, last_error, due_at)
    select id, '${kind}', '${channel}', case when ${haveHung} and key::integer <= ${stuck} then 'It did not answer.' end,
      now() - interval '1 hour' + key::integer * interval '1 second' from leads`);
  await database.close();
}

/** The least of three tries, so that a pause for garbage is not blamed on the input. */
async function costOf({ functionsUrl }: TestServer, form: string, body: object) {
  const times = [];
  for (let turn = 0; turn < 3; turn += 1)
    times.push(await millisecondsOf(async () => (await postLead(functionsUrl, form, body)).text()));
  return Math.min(...times);
}

async function measureInput(server: TestServer) {
  const costs = [];
  for (const { form, body } of fc.sample(costlyLead, { seed: 2027, numRuns: 300 }))
    costs.push(await costOf(server, form, body as object));
  const long = 'A sentence of a long answer. '.repeat(340);
  const application = {
    ...payloads.hiring.application,
    experience: long,
    testimony: long,
    skills: long,
    portfolio: long,
  };
  const accents = `a${'\u0301\u0316'.repeat(19_000)}`;
  return {
    'A short message, ms': await costOf(server, 'contact', payloads.contact),
    'A full-length application, ms': await costOf(server, 'hiring', {
      ...payloads.hiring,
      application,
    }),
    '38,000 accents in three fields, ms': await costOf(server, 'contact', {
      ...payloads.contact,
      name: accents,
      phone: accents,
      message: accents,
    }),
    'Slowest of 300 costly inputs, ms': Math.max(...costs),
  };
}

export async function measureFaults(site: string, dataDir: string, url?: string) {
  const [automation, mail] = await Promise.all([startAutomation(), startMailServer()]);
  const settings = {
    RATE_LIMIT: '100000000',
    MAIL_DAILY_LIMIT: '100000000',
    DATABASE_URL: url ?? '',
  };
  const figures: Record<string, number> = {};

  for (const queue of queues) {
    const arrival = new Promise<void>((arrive) => {
      function answer(text: string, accepted: number) {
        if (!text.includes('Healthy')) return never;
        arrive();
        return accepted;
      }
      automation.answer = ({ body }) => answer(body, 200);
      mail.answer = ({ subject = '' }) => answer(subject, 250);
    });
    await fillQueue(dataDir, url, queue);
    const server = await startServer({
      site,
      dataDir,
      settings: { ...settings, ...mail.settings, FORWARD_URL: automation.url },
    });
    figures[
      `Healthy ${queue.channel} behind ${stuck} that hang ${queue.haveHung ? 'again' : 'for the first time'}, ms`
    ] = await millisecondsOf(() => arrival).finally(server.stop);
  }
  automation.close();
  mail.close();

  const database = await openDatabase(dataDir, url);
  await database.query('truncate deliveries').finally(database.close);
  const server = await startServer({ site, dataDir, settings });
  try {
    Object.assign(figures, await measureInput(server));
    figures[`${stuck} stalled requests all dropped, ms`] = await millisecondsOf(() =>
      Promise.all(
        Array.from({ length: stuck }, () => stallRequest(`${server.functionsUrl}/intake/contact`)),
      ),
    );
  } finally {
    await server.stop();
  }
  return Object.fromEntries(
    Object.entries(figures).map(([label, value]) => [label, Number(value.toPrecision(3))]),
  );
}
