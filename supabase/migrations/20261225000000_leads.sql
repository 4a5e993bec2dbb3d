-- Every submission and payment, each with its place in the forwarding queue.
create table public.leads (
  id uuid primary key,
  position bigint generated always as identity unique,
  form text not null,
  -- A form's submission_id, or whatever makes a payment record happen once.
  key text not null,
  -- 1 for a first submission, and one more for each correction of it.
  revision integer not null,
  fingerprint text not null,
  -- By the sender's clock, which is what orders a submission and its corrections.
  sent_at timestamptz,
  received_at timestamptz not null default now(),
  email text,
  -- json, unlike jsonb, keeps the keys in the order of the form.
  payload json not null,
  delivery text not null check (delivery in ('stored', 'pending', 'delivered', 'failed')),
  attempts integer not null default 0,
  queued_at timestamptz not null default now(),
  next_attempt_at timestamptz not null default now(),
  -- While a worker is sending it. If the worker dies, this runs out and another takes over.
  claimed_until timestamptz not null default '-infinity',
  last_error text,
  unique (key, form, revision)
);
create index leads_email on public.leads (email);
create index leads_due on public.leads (next_attempt_at) where delivery = 'pending';

-- The primary key is what gives a slot to one visitor.
create table public.bookings (
  starts_at timestamptz primary key,
  lead_id uuid not null references public.leads on delete cascade deferrable initially deferred
);
create index bookings_lead on public.bookings (lead_id);

-- How much of an allowance a network address has used. The key holds a keyed hash, never the address.
create table public.allowances (
  key text primary key,
  used integer not null,
  resets_at timestamptz not null
);

-- Seconds until an allowance of {key, limit, seconds} has room again; null when it has room now.
-- The lock holds until commit, so that instances cannot both take the last place.
create function public.allowance_wait(allowance jsonb) returns integer
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(2, hashtext(allowance ->> 'key'));
  return (
    select ceil(extract(epoch from resets_at - now())) from public.allowances
    where key = allowance ->> 'key' and used >= (allowance ->> 'limit')::integer and resets_at > now()
  );
end $$;

create function public.spend_allowance(allowance jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.allowances as spent
  values (allowance ->> 'key', 1, now() + make_interval(secs => (allowance ->> 'seconds')::integer))
  on conflict (key) do update set
    used = case when spent.resets_at > now() then spent.used + 1 else 1 end,
    resets_at = case when spent.resets_at > now() then spent.resets_at else excluded.resets_at end;
end $$;

-- Decides and stores in one statement, so that it is atomic through any connection pooler.
-- Nothing is written until every refusal has been ruled out: refusals use up no allowance.
create function public.store_lead(
  new_form text, new_key text, new_fingerprint text, new_sent_at timestamptz, new_email text,
  new_payload json, new_delivery text, slot timestamptz, slot_is_offered boolean,
  submissions jsonb, calls jsonb,
  out outcome text, out lead uuid, out wait integer
) language plpgsql set search_path = '' as $$
declare
  last record;
  held timestamptz;
begin
  perform pg_advisory_xact_lock(1, hashtext(new_key));
  select id, revision, fingerprint, sent_at into last from public.leads
  where key = new_key and form = new_form order by revision desc limit 1;

  -- Changed answers that are no newer than the stored ones are a request that was overtaken.
  if found and (last.fingerprint = new_fingerprint or (new_sent_at > last.sent_at) is not true) then
    update public.leads set sent_at = new_sent_at where id = last.id and sent_at < new_sent_at;
    outcome := 'repeat';
    lead := last.id;
    return;
  end if;

  if slot is not null then
    select starts_at into held from public.bookings where lead_id = last.id;
    if slot is distinct from held and not slot_is_offered then
      outcome := 'not offered';
      return;
    end if;
  end if;

  if submissions is not null then
    wait := public.allowance_wait(submissions);
  end if;
  if slot is not null and held is null then
    wait := greatest(wait, public.allowance_wait(calls));
  end if;
  if wait is not null then
    outcome := 'limited';
    return;
  end if;

  lead := gen_random_uuid();
  if slot = held then
    update public.bookings set lead_id = lead where starts_at = held;
  elsif slot is not null then
    insert into public.bookings values (slot, lead) on conflict (starts_at) do nothing;
    if not found then
      outcome := 'taken';
      return;
    elsif held is null then
      perform public.spend_allowance(calls);
    else
      delete from public.bookings where starts_at = held and lead_id = last.id;
    end if;
  end if;

  if submissions is not null then
    perform public.spend_allowance(submissions);
  end if;
  insert into public.leads (id, form, key, revision, fingerprint, sent_at, email, payload, delivery)
  values (
    lead, new_form, new_key, coalesce(last.revision, 0) + 1, new_fingerprint, new_sent_at,
    new_email, new_payload, new_delivery
  );
  outcome := 'stored';
end $$;

-- For reading in Supabase's table editor.
create view public.lead_list with (security_invoker) as
select
  received_at, form, person ->> 'name' as name, email, person ->> 'phone' as phone,
  coalesce(person ->> 'ministry', person ->> 'ministry_name') as ministry,
  coalesce(
    payload #>> '{video_info,video_url}', person ->> 'message', person ->> 'goals',
    person ->> 'needs', person ->> 'position', payload ->> 'event'
  ) as about,
  revision > 1 as is_correction, payload -> 'suspected_spam' is not null as suspected_spam,
  delivery, last_error, id
from public.leads,
  coalesce(payload -> 'client_info', payload -> 'customer', payload -> 'application', payload) as person
order by leads.position desc;

create view public.upcoming_calls with (security_invoker) as
select
  payload ->> 'selectedDate' as date, payload ->> 'selectedTimeFinnish' as time,
  payload ->> 'callType' as call_type, payload ->> 'name' as name, email,
  payload ->> 'phone' as phone, payload ->> 'ministry' as ministry, payload ->> 'goals' as goals,
  payload ->> 'timezone' as their_zone, starts_at, lead_id
from public.bookings join public.leads on id = lead_id
where starts_at > now() - interval '1 hour'
order by starts_at;

-- Only the functions' own connection reads or writes. There are no policies, on purpose.
alter table public.leads enable row level security;
alter table public.bookings enable row level security;
alter table public.allowances enable row level security;

do $$
declare
  grantee text;
begin
  for grantee in
    select 'public' union select rolname from pg_roles where rolname in ('anon', 'authenticated')
  loop
    execute 'revoke all on public.leads, public.bookings, public.allowances, public.lead_list,
      public.upcoming_calls, public.leads_position_seq from ' || grantee;
    execute 'revoke all on function public.store_lead, public.allowance_wait,
      public.spend_allowance from ' || grantee;
  end loop;
end $$;
