alter table public.threads
  -- The owner has marked it answered or won, which outweighs a filled trap field. Only the mark
  -- 'spam' takes that back.
  add column is_genuine boolean not null default false,
  -- A won lead has been corrected since it was marked. It is listed as new, and stays won.
  add column has_news boolean not null default false;

update public.threads set is_genuine = true where status in ('answered', 'won');

drop index public.threads_new;
create index threads_new on public.threads (need, first) where status = 'new' or has_news;

-- The thread whose mark decides what is sent about a lead. A change to a call follows its booking.
create function public.deciding_thread(lead uuid) returns public.threads
language plpgsql stable set search_path = '' as $$
begin
  return (
    select threads from public.leads this
      left join public.bookings on bookings.id = this.booking_id and this.form = 'call-change'
      join public.leads deciding on deciding.id = coalesce(bookings.lead_id, this.id)
      join public.leads opening on (opening.key, opening.form) = (deciding.key, deciding.form)
      join public.threads on first = opening.position
    where this.id = lead
  );
end $$;

create function public.is_genuine(lead uuid) returns boolean language sql stable
return coalesce((public.deciding_thread(lead)).is_genuine, false);

create function public.skip_spam_delivery() returns trigger
language plpgsql set search_path = '' as $$
begin
  if (public.deciding_thread(new.lead_id)).status = 'spam' then
    new.state := 'skipped';
    new.last_error := 'You marked this lead as spam.';
  end if;
  return new;
end $$;

create trigger skip_spam_delivery before insert on public.deliveries
for each row when (new.state = 'pending') execute function public.skip_spam_delivery();

-- A correction is something that the owner has not read, unless it comes from a spammer.
create or replace function public.file_new_lead() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.file_lead(new);
  if new.revision > 1 then
    update public.threads set
      status = case when status = 'won' then status else 'new' end,
      has_news = status = 'won'
    where status <> 'spam'
      and first in (select position from public.leads where key = new.key and form = new.form);
  end if;
  return null;
end $$;

-- Text without what a searcher would not type alike: case, accents, letters such as ø and ß that
-- have no separate accent, dashes, brackets, and the spaces and dots inside a number.
create or replace function public.searchable(typed text) returns text language sql immutable
return regexp_replace(
  replace(replace(replace(replace(
    lower(translate(
      regexp_replace(normalize(typed, nfkd), '[\u0300-\u036f\u2010-\u2015()-]', '', 'g'),
      '’øØłŁđĐðÐħĦıÆŒÞ', '''oollddddhhiæœþ'
    )),
    'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th'),
  '([0-9])[ ./]+(?=[0-9])', '\1', 'g'
);

update public.threads set words = public.searchable(words);

do $$
declare
  grantee text;
begin
  for grantee in
    select 'public' union select rolname from pg_roles where rolname in ('anon', 'authenticated')
  loop
    execute 'revoke all on function public.deciding_thread, public.is_genuine,
      public.skip_spam_delivery from ' || grantee;
  end loop;
end $$;
