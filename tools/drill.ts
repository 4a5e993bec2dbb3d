// Shows that nothing acknowledged is lost while the server is killed and its deliveries fail.
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { whyUnavailable } from '#domain/booking/calendar.ts';
import { bookingSettings } from '#domain/booking-settings.ts';
import { formNames } from '#domain/forms/submission.ts';
import { startAutomation } from '#tests/support/automation.ts';
import { startMailServer, type Message } from '#tests/support/mail-server.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';
import { dataFolder, remove, startServer, tempFolder } from '#tests/support/server.ts';

const submissions = 2000;
const clients = 20;
const kills = 5;
/** The drill gives up when nothing new has arrived for this long, however slow the machine. */
const idleTimeoutMs = 5 * 60_000;
const dayMs = 86_400_000;

const started = Date.now();
const arrivals = new Set<string>();
let lastArrival = started;
const hasTime = () => Date.now() - lastArrival < idleTimeoutMs;

const freeSlots = Array.from({ length: bookingSettings.horizonDays }, (_, day) =>
  new Date(started + day * dayMs).toISOString().slice(0, 10),
)
  .filter((date) => !whyUnavailable(date, started) && !whyUnavailable(date, started + dayMs))
  .flatMap((selectedDate) =>
    bookingSettings.slots.map((selectedTimeFinnish) => ({ selectedDate, selectedTimeFinnish })),
  );

/** Every submission has its own name and address, so that one cannot pass for another. */
const all = Array.from({ length: submissions }, (_, index) => {
  const turn = formNames[index % formNames.length] ?? 'contact';
  const form = turn === 'book-call' && freeSlots.length === 0 ? 'contact' : turn;
  const slot = form === 'book-call' ? freeSlots.pop() : {};
  const [name, email] = [`Väinö "${index}" 🙏`, `visitor${index}@example.org`];
  const text = JSON.stringify({ ...payloads[form], ...slot, submission_id: `drill-${index}` })
    .replace('"Ann Lee"', JSON.stringify(name))
    .replace('ann@example.org', email);
  return { form, name, email, payload: JSON.parse(text) as Record<string, unknown> };
});
const waiting = [...all];

/** Refuses a third of all tries, but none more than twice, so that the backoff ends in minutes. */
function refuser() {
  const byId = new Map<string, number>();
  const count = { tries: 0, failures: 0 };
  function refuses(id = '') {
    const earlier = byId.get(id) ?? 0;
    count.tries += 1;
    if (count.failures >= count.tries / 3 || earlier === 2) {
      if (!arrivals.has(id)) lastArrival = Date.now();
      arrivals.add(id);
      return false;
    }
    byId.set(id, earlier + 1);
    count.failures += 1;
    return true;
  }
  return { count, refuses };
}

const [automation, mail] = await Promise.all([startAutomation(), startMailServer()]);
const [forwards, emails] = [refuser(), refuser()];
const forwarded = new Map<string, unknown>();
automation.answer = ({ headers: { 'webhook-id': id = '' }, body }) => {
  if (forwards.refuses(id))
    return ([500, 400, 429, 'drop'] as const)[forwards.count.failures % 4] ?? 500;
  forwarded.set(id, JSON.parse(body));
  return 200;
};
/** Each email's tries, by its recipient and the address that it would be answered at. */
const tries = new Map<string, { message: Message; isAccepted: boolean }[]>();
mail.answer = (message) => {
  const isAccepted = !emails.refuses(message.messageId);
  const key = `${message.recipients} ${message.replyTo?.[0]?.address}`;
  tries.set(key, [...(tries.get(key) ?? []), { message, isAccepted }]);
  return isAccepted ? 250 : emails.count.failures % 2 ? 451 : 550;
};

/** The server works out a call's times itself, so those are left out of the comparison. */
const isIntact = (sent: object, got: unknown) => {
  const derived = { startsAt: '', localDate: '', selectedTime: '' };
  return isDeepStrictEqual({ ...sent, ...derived }, { ...(got as object), ...derived });
};

/** For each email that a submission calls for: whether it arrived, and the ids that its tries had. */
function emailsOf({ form, name, email }: (typeof all)[number]) {
  const owner = mail.settings.OWNER_EMAIL;
  const judge = (key: string, words = '', seen = tries.get(key) ?? []) => ({
    arrived: seen.some(({ message, isAccepted }) => isAccepted && message.text?.includes(words)),
    ids: new Set(seen.map(({ message }) => message.messageId)),
  });
  const toVisitor = ['free-sample', 'book-call'].includes(form) ? [judge(`${email} ${owner}`)] : [];
  return [judge(`${owner} ${email}`, name), ...toVisitor];
}

const site = tempFolder();
const dataDir = await dataFolder();
const start = () =>
  startServer({
    site,
    dataDir,
    settings: {
      ...mail.settings,
      FORWARD_URL: automation.url,
      RATE_LIMIT: '1000000',
      MAIL_DAILY_LIMIT: '1000000',
    },
  });
let server = await start();

const acknowledged: { id: string; payload: object }[] = [];
const counts = { retries: 0, lostReplies: 0, kills: 0 };

async function client() {
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    while (hasTime()) {
      const answer = await postLead(server.functionsUrl, next.form, next.payload)
        .then(async (response) => ({ status: response.status, ...(await response.json()) }))
        .catch(() => undefined);
      // A kill seldom lands between the commit and the reply, so some replies are lost on purpose.
      if (answer?.status === 201 && waiting.length % 10 === 5) continue;
      if (answer?.id) {
        acknowledged.push({ id: answer.id, payload: next.payload });
        if (answer.status === 200) counts.lostReplies += 1;
        break;
      }
      if (answer?.status < 500)
        throw new Error(`A ${next.form} lead was refused: ${JSON.stringify(answer)}`);
      counts.retries += 1;
      await setTimeout(250);
    }
  }
}

async function killer() {
  while (counts.kills < kills && hasTime()) {
    await setTimeout(5);
    if (acknowledged.length < (submissions * (counts.kills + 1)) / (kills + 1)) continue;
    await server.kill('SIGKILL');
    counts.kills += 1;
    console.log(`Killed the server after ${acknowledged.length} acknowledgements.`);
    server = await start();
  }
}

try {
  await Promise.all([killer(), ...Array.from({ length: clients }, client)]);
  console.log('Waiting for the queue to empty…');
  for (const filter of ['undelivered', 'unsent']) {
    while (hasTime() && (await server.leads({ [filter]: 'true' })).length > 0)
      await setTimeout(1000);
  }

  const leads = await server.leads();
  const stored = new Map(leads.map(({ id, payload }) => [id, payload]));
  const missingFrom = (got: Map<string, unknown>) =>
    acknowledged.filter(({ id, payload }) => !isIntact(payload, got.get(id))).length;
  const due = all.flatMap(emailsOf);
  const errors = {
    'Never acknowledged': submissions - acknowledged.length,
    'Not stored, or changed': missingFrom(stored),
    'Stored more than once':
      leads.length - new Set(leads.map(({ payload }) => payload.submission_id)).size,
    'Not forwarded, or changed': missingFrom(forwarded),
    'Emails that never arrived': due.filter(({ arrived }) => !arrived).length,
    'Emails with several Message-IDs': due.filter(({ ids }) => ids.size > 1).length,
  };
  const report = {
    Submissions: submissions,
    Kills: counts.kills,
    'Client retries': counts.retries,
    'Stored before the reply was lost': counts.lostReplies,
    'Requests to the automation': forwards.count.tries,
    'Of which it failed': forwards.count.failures,
    'Forwarded more than once': forwards.count.tries - forwards.count.failures - forwarded.size,
    'Emails due': due.length,
    'Messages to the mail server': emails.count.tries,
    'Of which it refused': emails.count.failures,
    'Emailed more than once': mail.accepted.length - due.filter(({ arrived }) => arrived).length,
    ...errors,
    Seconds: Math.round((Date.now() - started) / 1000),
  };
  for (const [label, count] of Object.entries(report))
    console.log(`${label.padEnd(34)}${String(count).padStart(6)}`);

  const passed = Object.values(errors).every((count) => count === 0);
  console.log(
    passed
      ? 'Every acknowledged lead was stored once, intact, and forwarded and emailed at least once.'
      : 'The drill FAILED.',
  );
  process.exitCode = passed ? 0 : 1;
} finally {
  await server.stop();
  automation.close();
  mail.close();
  [site, dataDir].forEach(remove);
}
