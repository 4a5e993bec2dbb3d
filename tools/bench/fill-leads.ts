import type { Database } from '#server/database.ts';
import { payloads } from '#tests/support/payloads.ts';

const prose = 'Our church records every Sunday service, and we would like help to share it. ';
const { application } = payloads.hiring;

/** Of twenty leads, eight are samples, seven messages, four plan enquiries and one an application. */
const mix = [
  ...Array(8).fill(['free-sample', payloads['free-sample']]),
  ...Array(7).fill(['contact', { ...payloads.contact, message: prose.repeat(5) }]),
  ...Array(4).fill(['plan-interest', payloads['plan-interest']]),
  ['hiring', { ...payloads.hiring, application: { ...application, testimony: prose.repeat(20) } }],
];

/** Nobody has marked any of them, which leaves the most to do. One forward in fifty has failed. */
export async function fillLeads(database: Database, size: number) {
  for (let from = 1; from <= size; from += 5000)
    await database.query(
      `insert into leads (id, form, key, revision, fingerprint, email, payload)
       select gen_random_uuid(), sent ->> 0, n, 1, n, 'visitor' || n || '@example.org',
         replace(replace(sent ->> 1, 'ann@', 'visitor' || n || '@'), 'Lee', md5(n::text))::json
       from generate_series($2::integer, $3::integer) n, lateral (select $1::text::json -> n % 20) as mix (sent)`,
      [JSON.stringify(mix), from, Math.min(from + 4999, size)],
    );
  await database.query(`insert into deliveries (lead_id, kind, channel, state, attempts, last_error)
    select id, 'forward', 'webhook', case when position % 50 = 0 then 'failed' else 'delivered' end, 1,
      case when position % 50 = 0 then 'The automation answered 410.' end from leads`);
  await database.query('vacuum analyze');
  const [oldest] = await database.query<{ id: string }>('select id from leads where position = 1');
  return oldest?.id;
}
