alter table public.deliveries
  -- When it last got through. A resend that fails leaves this alone.
  add column delivered_at timestamptz,
  -- How many of an email's tries may have arrived: all but those that were plainly refused.
  add column copies integer not null default 0,
  -- It goes first, and may use the reserve of the daily mail budget.
  add column is_urgent boolean not null default false;

update public.deliveries set delivered_at = queued_at, copies = 1 where state = 'delivered';
update public.deliveries set is_urgent = true
where kind in ('confirmation', 'reminder', 'cancellation', 'welcome');

create index deliveries_waiting_mail on public.deliveries (kind, queued_at)
where state = 'pending' and channel = 'email';
create index deliveries_digests on public.deliveries (delivered_at) where kind = 'digest';

-- The time that the booking form last asked for. A move by link or by the owner leaves this alone.
alter table public.bookings add column asked_for timestamptz;

-- In a row whose key is 'call:' and a call's id: the keyed hash of the network that booked it.
alter table public.allowances add column network text;

create function public.keep_network_until_call() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.allowances
  set resets_at = case when new.status = 'booked' then new.starts_at else now() end
  where key = 'call:' || old.id;
  return null;
end $$;

create trigger keep_network_until_call after update of starts_at, status or delete on public.bookings
for each row execute function public.keep_network_until_call();

-- Capitals, dots and a +tag often spell the same inbox.
create function public.inbox_of(address text) returns text language sql immutable
return regexp_replace(lower(address), '\+.*(?=@)|\.(?=.*@)', '', 'g');

-- Whether one more upcoming call would pass a limit in `terms`. A limit that is null is not checked.
create function public.holds_too_many_calls(
  address text, from_network text, is_suspect boolean, but_for uuid, terms jsonb
) returns boolean language plpgsql set search_path = '' as $$
begin
  return (
    select
      count(*) filter (where public.inbox_of(email) = public.inbox_of(address))
        >= (terms #>> '{most,address}')::integer
      or count(*) filter (where network = from_network) >= (terms #>> '{most,network}')::integer
      or count(*) filter (
        where is_suspect and payload -> 'suspected_spam' is not null and not public.is_genuine(lead_id)
      ) >= (terms #>> '{most,spam}')::integer
    from public.bookings join public.leads on leads.id = lead_id
      left join public.allowances on allowances.key = 'call:' || bookings.id
    where status = 'booked' and ends_at > (terms ->> 'now')::timestamptz
      and bookings.id is distinct from but_for
  );
end $$;

-- The emails sent in the last day, by the hour. They are counted among the allowances, because
-- erasing a lead removes its deliveries and gives back none of the provider's quota.
create function public.mail_sent(out total integer, out frees_at timestamptz) language sql stable
set search_path = '' as $$
  select coalesce(sum(used), 0)::integer, min(resets_at) from public.allowances
  where key = any (array (select 'mail:' || hour from generate_series(0, 24) as hour))
    and resets_at > now()
$$;

-- Counts one try of an email, and gives the key that it was counted under. When `room` emails have
-- been sent in a day, it gives no key, but the seconds until one of them stops counting.
create function public.spend_mail(delivery uuid, room integer, out counter text, out wait integer)
language plpgsql set search_path = '' as $$
declare
  epoch bigint := ceil(extract(epoch from now()));
begin
  perform pg_advisory_xact_lock(2, hashtext('mail'));
  select ceil(extract(epoch from frees_at - now())) into wait from public.mail_sent() where total >= room;
  if found then
    return;
  end if;
  -- The last places are left for what is more urgent: the visitor's email, and then the owner's.
  if room <= (public.mail_sent()).total + (
    select count(*) from public.deliveries this, public.deliveries other
    where this.id = delivery and other.state = 'pending' and other.channel = 'email'
      and other.is_urgent and other.due_at <= now() and other.kind <> 'digest'
      and (not this.is_urgent or this.kind in ('notice', 'digest') and other.kind <> 'notice')
  ) then
    return;
  end if;
  counter := 'mail:' || epoch / 3600 % 25;
  perform public.spend_allowance(jsonb_build_object('key', counter, 'seconds', 90000 - epoch % 3600));
  update public.deliveries set copies = copies + 1 where id = delivery;
end $$;

-- The emails to one address about a lead's call or, if it has none, about it and its corrections.
-- `place` orders them. Reminders and welcomes have no facts, and are left out.
create function public.emails_to(address text, lead uuid) returns table (
  place bigint, id uuid, kind text, facts text, state text, is_urgent boolean, attempts integer,
  copies integer, due_at timestamptz, claimed_until timestamptz, delivered_at timestamptz
) language sql stable set search_path = '' as $$
  select related.position, deliveries.id, kind, facts, state, is_urgent, attempts, copies, due_at,
    claimed_until, delivered_at
  from public.leads this, lateral (
    select id, position from public.leads where booking_id = this.booking_id
    union all
    select id, position from public.leads
    where this.booking_id is null and key = this.key and form = this.form
  ) as related join public.deliveries on lead_id = related.id
  where this.id = lead and facts::json ->> 0 = address
$$;

-- Queues one email, as `Planned` in mail/plan.ts describes it. All but its kind is optional.
create or replace function public.queue_email(lead uuid, planned jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  new_kind text := planned ->> 'kind';
  address text := (planned ->> 'facts')::json ->> 0;
  reminder timestamptz := now() + make_interval(secs => (planned ->> 'remindIn')::float);
  due timestamptz := now();
  urgent boolean := planned @> '{"isUrgent": true}';
  room integer := planned ->> 'room';
  was_invited boolean;
  cap_wait integer;
  is_over_budget boolean := false;
  why_held text;
begin
  if (
    select (kind, facts) = (new_kind, planned ->> 'facts') from public.emails_to(address, lead)
    where state in ('pending', 'delivered') order by place desc limit 1
  ) then
    return;
  end if;

  -- Someone who has an invitation is always told what becomes of it, if only later.
  was_invited := exists (
    select from public.emails_to(address, lead)
    where kind = 'confirmation' and (state <> 'skipped' or copies > 0)
  );

  if planned ? 'network' then
    if public.allowance_wait(planned -> 'network') is not null then
      urgent := false;
      room := planned ->> 'roomIfBusy';
    end if;
    perform public.spend_allowance(planned -> 'network');
  end if;
  if room is not null then
    is_over_budget := room <= (public.mail_sent()).total + (
      select count(*) from public.deliveries
      where state = 'pending' and channel = 'email' and kind not in ('reminder', 'alert', 'digest')
    );
  end if;

  if planned @> '{"isSuspect": true}' and not was_invited and not public.is_genuine(lead) then
    why_held := 'The hidden field was filled in.';
  elsif planned ? 'allowance' then
    cap_wait := public.allowance_wait(planned -> 'allowance');
    perform public.spend_allowance(planned -> 'allowance');
  end if;

  if new_kind = 'notice' then
    if is_over_budget and not urgent then
      new_kind := 'digest';
      urgent := true;
      due := greatest(now() + interval '10 minutes', (
        select max(delivered_at) + interval '6 hours' from public.deliveries where kind = 'digest'
      ));
    end if;
  elsif cap_wait is not null and not was_invited then
    why_held := 'This address has had as many emails as it may in a day.';
  elsif is_over_budget and not urgent and not was_invited then
    why_held := coalesce(why_held, 'What is left of the day''s mail is kept for calls and payments.');
  elsif is_over_budget then
    due := now() + interval '1 hour';
  elsif cap_wait is not null and new_kind = 'confirmation' then
    -- The wait doubles with each change beyond the cap, so that any number of them end in one email.
    select now() + make_interval(secs => least(
      cap_wait, 300 * 2 ^ least(used - (planned #>> '{allowance,limit}')::integer, 10)
    )) into due from public.allowances where key = planned #>> '{allowance,key}';
  end if;
  due := case when why_held is null
    then least(due, greatest(coalesce(reminder, due), now() + interval '5 minutes')) else now() end;

  if why_held is null then
    update public.deliveries set state = 'skipped', last_error = 'A later email replaces this one.'
    where id in (select id from public.emails_to(address, lead))
      and state = 'pending' and claimed_until < now();
  end if;
  insert into public.deliveries (lead_id, kind, channel, facts, state, last_error, due_at, is_urgent)
  values (
    lead, new_kind, 'email', planned ->> 'facts',
    case when why_held is null then 'pending' else 'skipped' end, why_held, due, urgent
  );
  if reminder > due and why_held is null then
    insert into public.deliveries (lead_id, kind, channel, queued_at, due_at, is_urgent)
    values (lead, 'reminder', 'email', reminder, reminder, true);
  end if;
end $$;

-- Decides and stores in one statement, so that it is atomic through any connection pooler.
-- Nothing is written until every refusal has been ruled out. The added parameter has a default,
-- so the earlier functions go on storing leads until the new ones are deployed.
-- `terms` is {askedFor, now, network, most: {address, network, spam}}, and comes with a slot.
drop function public.store_lead;
create function public.store_lead(
  new_form text, new_key text, new_fingerprint text, new_sent_at timestamptz, new_email text,
  new_payload json, new_delivery text, slot timestamptz, slot_is_offered boolean,
  submissions jsonb, calls jsonb, emails jsonb default '[]', minutes integer default 30,
  booking uuid default null, terms jsonb default '{}',
  out outcome text, out lead uuid, out wait integer
) language plpgsql set search_path = '' as $$
declare
  last public.leads;
  held public.bookings;
  is_taken boolean;
  new_try bigint := new_payload ->> 'submission_try';
  asked timestamptz := coalesce((terms ->> 'askedFor')::timestamptz, slot);
  asked_before timestamptz;
  is_new_address boolean;
begin
  perform pg_advisory_xact_lock(1, hashtext(new_key));
  select * into last from public.leads
  where key = new_key and form = new_form order by revision desc limit 1;
  if slot is not null then
    is_taken := public.is_taken(slot, minutes, last.booking_id);
    select * into held from public.bookings where id = last.booking_id;
    asked_before := coalesce(held.asked_for, (last.payload ->> 'startsAt')::timestamptz);
  end if;
  -- Whatever is not stored is answered with what was.
  lead := last.id;

  -- Changed answers can have been overtaken: by newer ones, or by a move or a cancellation.
  if last.id is not null and (
    last.fingerprint = new_fingerprint
    or not public.is_later_try(new_try, new_sent_at, last.try, last.sent_at)
    or held.status = 'cancelled' and (
      asked in (held.starts_at, asked_before) or (public.deciding_thread(last.id)).status = 'spam'
    )
    or exists (
      select from public.leads
      where booking_id = held.id and form = 'call-change' and sent_at > new_sent_at
    )
  ) then
    update public.leads set sent_at = greatest(sent_at, new_sent_at), try = greatest(try, new_try)
    where id = last.id and fingerprint = new_fingerprint;
    outcome := 'repeat';
    return;
  end if;

  -- Choosing another time after a cancellation books another call.
  if held.status = 'cancelled' then
    held := null;
  end if;
  -- The form still shows the time that it asked for before, which is no wish to undo a move.
  if asked = asked_before and slot <> held.starts_at then
    outcome := 'moved';
    return;
  end if;
  if slot is not null and slot is distinct from held.starts_at and not slot_is_offered then
    outcome := 'not offered';
    return;
  end if;

  if submissions is not null then
    wait := public.allowance_wait(submissions);
  end if;
  if slot is not null and held.id is null then
    wait := greatest(wait, public.allowance_wait(calls));
  end if;
  if wait is not null or is_taken then
    outcome := case when wait is null then 'taken' else 'limited' end;
    return;
  end if;

  is_new_address := held.id is not null and new_email <> last.email;
  if slot is not null and (held.id is null or is_new_address) and public.holds_too_many_calls(
    new_email, case when held.id is null then terms ->> 'network' end,
    held.id is null and new_payload -> 'suspected_spam' is not null, held.id, terms
  ) then
    outcome := 'too many calls';
    return;
  end if;

  lead := gen_random_uuid();
  if held.id is not null then
    update public.bookings set
      lead_id = lead, starts_at = slot, ends_at = slot + make_interval(mins => minutes),
      asked_for = asked, timezone = new_payload ->> 'timezone', changed_at = now(),
      -- The old address's cancellation takes the number between. Both addresses may lead to one
      -- calendar, where the new invitation must win.
      sequence = sequence + case when is_new_address then 2 else 1 end,
      -- Whoever got the link through a mistyped address must not keep it.
      token = case when is_new_address then replace(gen_random_uuid()::text, '-', '') else token end
    where id = held.id returning id into booking;
  elsif slot is not null then
    insert into public.bookings (lead_id, uid, starts_at, ends_at, asked_for, timezone)
    values (lead, lead, slot, slot + make_interval(mins => minutes), asked, new_payload ->> 'timezone')
    returning id into booking;
    perform public.spend_allowance(calls);
    insert into public.allowances values ('call:' || booking, 1, slot, terms ->> 'network');
  end if;

  if submissions is not null then
    perform public.spend_allowance(submissions);
  end if;
  insert into public.leads
    (id, form, key, revision, fingerprint, sent_at, try, email, payload, booking_id)
  values (
    lead, new_form, new_key, coalesce(last.revision, 0) + 1, new_fingerprint, new_sent_at,
    new_try, new_email, new_payload, booking
  );
  if new_delivery = 'pending' then
    insert into public.deliveries (lead_id, kind, channel) values (lead, 'forward', 'webhook');
  end if;
  perform public.queue_email(lead, email) from jsonb_array_elements(emails) as email;
  if is_new_address and emails <> '[]' then
    insert into public.deliveries (lead_id, kind, channel, facts, is_urgent)
    select lead, 'withdrawal', 'email', json_build_array(last.email, held.sequence + 1), is_urgent
    from public.emails_to(last.email, lead)
    where kind = 'confirmation' and (state <> 'skipped' or copies > 0) order by place desc limit 1;
  end if;
  outcome := 'stored';
end $$;

do $$
declare
  grantee text;
begin
  for grantee in
    select 'public' union select rolname from pg_roles where rolname in ('anon', 'authenticated')
  loop
    execute 'revoke all on function public.keep_network_until_call, public.inbox_of,
      public.holds_too_many_calls, public.mail_sent, public.spend_mail, public.emails_to,
      public.store_lead from ' || grantee;
  end loop;
end $$;
