alter table public.busy_calendars
  -- The dates of the events that could not be read, and null for those with none.
  add column unread jsonb not null default '[]',
  -- The dates that the owner was last emailed, and when.
  add column unread_told jsonb not null default '[]',
  add column unread_told_at timestamptz;
