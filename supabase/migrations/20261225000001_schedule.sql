-- On Supabase, pg_cron drives the retries. Elsewhere this does nothing, and `clerestory serve` has a timer.
do $$
begin
  if to_regnamespace('vault') is not null
    and (select count(*) from pg_available_extensions where name in ('pg_cron', 'pg_net')) = 2
  then
    create extension if not exists pg_cron with schema pg_catalog;
    create extension if not exists pg_net with schema extensions;
  end if;

  if to_regnamespace('cron') is null or to_regnamespace('net') is null then
    return;
  end if;

  perform cron.schedule('clerestory-forget-addresses', '* * * * *',
    'delete from public.allowances where resets_at < now()');

  -- The function is woken only when a delivery is due, which spares the project's invocations.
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
      and exists (select from public.leads where delivery = 'pending' and next_attempt_at <= now())
  $job$);
end $$;
