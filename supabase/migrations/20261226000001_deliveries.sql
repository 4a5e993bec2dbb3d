-- Everything that is sent about a lead, each with its own due time and retries. A message is
-- written from its lead when it is sent, so erasing the lead leaves nothing of it.
create table public.deliveries (
  id uuid primary key default gen_random_uuid(),
  lead_id uuid not null references public.leads on delete cascade,
  -- 'forward' for the automation, or the name of an email.
  kind text not null,
  channel text not null check (channel in ('webhook', 'email')),
  -- The facts that an email gives its reader. A correction that leaves them alone sends nothing.
  facts text,
  state text not null default 'pending'
    check (state in ('pending', 'delivered', 'failed', 'skipped')),
  attempts integer not null default 0,
  queued_at timestamptz not null default now(),
  due_at timestamptz not null default now(),
  -- While a worker is sending it. If the worker dies, this runs out and another takes over.
  claimed_until timestamptz not null default '-infinity',
  last_error text,
  unique (lead_id, kind)
);
create index deliveries_due on public.deliveries (due_at) where state = 'pending';
alter table public.deliveries enable row level security;

-- Forwards keep their places. No email is queued about a lead that is already here.
-- The Supabase CLI sends no BEGIN, and Postgres takes a bare LOCK only after one.
do $$ begin lock table public.leads; end $$;
insert into public.deliveries
  (lead_id, kind, channel, state, attempts, queued_at, due_at, claimed_until, last_error)
select
  id, 'forward', 'webhook', delivery, attempts, queued_at, next_attempt_at, claimed_until, last_error
from public.leads where delivery <> 'stored';

create or replace view public.lead_list with (security_invoker) as
select
  received_at, form, person ->> 'name' as name, email, person ->> 'phone' as phone,
  coalesce(person ->> 'ministry', person ->> 'ministry_name') as ministry,
  coalesce(
    payload #>> '{video_info,video_url}', person ->> 'message', person ->> 'goals',
    person ->> 'needs', person ->> 'position', payload ->> 'event'
  ) as about,
  revision > 1 as is_correction, payload -> 'suspected_spam' is not null as suspected_spam,
  coalesce(forward.state, 'stored') as delivery, forward.last_error, leads.id
from public.leads
  left join public.deliveries forward on forward.lead_id = leads.id and forward.kind = 'forward',
  coalesce(payload -> 'client_info', payload -> 'customer', payload -> 'application', payload) as person
order by leads.position desc;

alter table public.leads
  drop column delivery, drop column attempts, drop column queued_at, drop column next_attempt_at,
  drop column claimed_until, drop column last_error;

-- Queues one email of {kind, facts, allowance}. The last two are optional.
create function public.queue_email(lead uuid, planned jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  is_capped boolean := false;
begin
  if planned ? 'facts' and planned ->> 'facts' = (
    select facts from public.leads this
      join public.leads earlier using (key, form)
      join public.deliveries on lead_id = earlier.id
    where this.id = lead and kind = planned ->> 'kind' and state <> 'skipped'
    order by earlier.revision desc limit 1
  ) then
    return;
  end if;

  if planned ? 'allowance' then
    is_capped := public.allowance_wait(planned -> 'allowance') is not null;
    perform public.spend_allowance(planned -> 'allowance');
  end if;
  insert into public.deliveries (lead_id, kind, channel, facts, state, last_error)
  values (
    lead, planned ->> 'kind', 'email', planned ->> 'facts',
    case when is_capped then 'skipped' else 'pending' end,
    case when is_capped then 'This address has had as many emails as it may in a day.' end
  );
end $$;

-- As before, but it also queues the lead's deliveries. The added parameter has a default, so
-- the earlier functions go on storing leads until the new ones are deployed.
drop function public.store_lead;
create function public.store_lead(
  new_form text, new_key text, new_fingerprint text, new_sent_at timestamptz, new_email text,
  new_payload json, new_delivery text, slot timestamptz, slot_is_offered boolean,
  submissions jsonb, calls jsonb, emails jsonb default '[]',
  out outcome text, out lead uuid, out wait integer
) language plpgsql set search_path = '' as $$
declare
  last record;
  held timestamptz;
  new_try bigint := new_payload ->> 'submission_try';
begin
  perform pg_advisory_xact_lock(1, hashtext(new_key));
  select id, revision, fingerprint, sent_at, try into last from public.leads
  where key = new_key and form = new_form order by revision desc limit 1;

  -- Changed answers that are no newer than the stored ones are a request that was overtaken.
  if found and (
    last.fingerprint = new_fingerprint
    or not public.is_later_try(new_try, new_sent_at, last.try, last.sent_at)
  ) then
    update public.leads set sent_at = greatest(sent_at, new_sent_at), try = greatest(try, new_try)
    where id = last.id and fingerprint = new_fingerprint;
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
  insert into public.leads (id, form, key, revision, fingerprint, sent_at, try, email, payload)
  values (
    lead, new_form, new_key, coalesce(last.revision, 0) + 1, new_fingerprint, new_sent_at,
    new_try, new_email, new_payload
  );
  if new_delivery = 'pending' then
    insert into public.deliveries (lead_id, kind, channel) values (lead, 'forward', 'webhook');
  end if;
  perform public.queue_email(lead, email) from jsonb_array_elements(emails) as email;
  outcome := 'stored';
end $$;

do $$
declare
  grantee text;
begin
  for grantee in
    select 'public' union select rolname from pg_roles where rolname in ('anon', 'authenticated')
  loop
    execute 'revoke all on public.deliveries from ' || grantee;
    execute 'revoke all on function public.store_lead, public.queue_email from ' || grantee;
  end loop;

  if to_regnamespace('cron') is null or to_regnamespace('net') is null then
    return;
  end if;

  -- This replaces the job of the same name, which looked for due deliveries among the leads.
  perform cron.schedule('clerestory-deliver', '30 seconds', $job$
    select net.http_post(
      url := rtrim(project.decrypted_secret, '/') || '/functions/v1/owner/deliver',
      headers := jsonb_build_object(
        'Authorization', 'Bearer ' || token.decrypted_secret, 'Content-Type', 'application/json'
      ),
      timeout_milliseconds := 60000
    )
    from vault.decrypted_secrets project, vault.decrypted_secrets token
    where project.name = 'project_url' and token.name = 'owner_token'
      and exists (select from public.deliveries where state = 'pending' and due_at <= now())
  $job$);
end $$;
