-- The agency's date on which a lead returns to what needs doing.
alter table public.threads add column follow_up_on date;
create index threads_follow_up on public.threads (follow_up_on) where follow_up_on is not null;

create index threads_of_clients on public.threads (form, first) where form in ('sermon', 'review');

create index leads_payments on public.leads (position) where form = 'payment';

-- What came from each church's page. An answer names its page, and any other lead has it as its origin.
create index leads_showcase on public.leads ((coalesce(payload ->> 'showcase', payload #>> '{origin,showcase}')))
where coalesce(payload ->> 'showcase', payload #>> '{origin,showcase}') is not null;
