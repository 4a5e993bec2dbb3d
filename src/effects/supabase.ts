import { createClient } from '@supabase/supabase-js';
import { backendUrl } from './endpoints.ts';

/** Large, so it is only ever imported on demand. The local server asks for no key. */
export const supabase = createClient(
  backendUrl(),
  import.meta.env.VITE_SUPABASE_ANON_KEY || 'local',
  // The session lives in local storage, or in memory where that is blocked.
  { auth: { persistSession: true, autoRefreshToken: true, detectSessionInUrl: false } },
);
