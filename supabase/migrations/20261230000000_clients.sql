-- The agency's date on which a lead returns to what needs doing.
alter table public.threads add column follow_up_on date;
create index threads_follow_up on public.threads (follow_up_on) where follow_up_on is not null;

create index threads_of_clients on public.threads (form, first) where form in ('sermon', 'review');

create index leads_payments on public.leads (position) where form = 'payment';

-- What came from each church's page. An answer names its page, and any other lead has it as its origin.
create index leads_showcase on public.leads ((coalesce(payload ->> 'showcase', payload #>> '{origin,showcase}')))
where coalesce(payload ->> 'showcase', payload #>> '{origin,showcase}') is not null;

-- A sermon is about its link.
create or replace view public.lead_list with (security_invoker) as
select
  received_at, form, person ->> 'name' as name, email, person ->> 'phone' as phone,
  coalesce(person ->> 'ministry', person ->> 'ministry_name') as ministry,
  coalesce(
    coalesce(payload -> 'video_info', payload) ->> 'video_url', nullif(person ->> 'message', ''),
    person ->> 'goals', person ->> 'needs', person ->> 'position', payload ->> 'event'
  ) as about,
  revision > 1 as is_correction, payload -> 'suspected_spam' is not null as suspected_spam,
  coalesce(forward.state, 'stored') as delivery, forward.last_error, leads.id
from public.leads
  left join public.deliveries forward on forward.lead_id = leads.id and forward.kind = 'forward',
  coalesce(payload -> 'client_info', payload -> 'customer', payload -> 'application', payload) as person
order by leads.position desc;
