-- When it last got through. A resend that fails leaves this alone.
alter table public.deliveries add column delivered_at timestamptz;
update public.deliveries set delivered_at = queued_at where state = 'delivered';
