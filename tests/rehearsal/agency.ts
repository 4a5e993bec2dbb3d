import { chmodSync, cpSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { startAutomation } from '#tests/support/automation.ts';
import { calendarOf } from '#tests/support/ical.ts';
import { projectCopy } from '#tests/support/project-copy.ts';
import { inRepo, launch } from '#tests/support/server.ts';
import { startProjectDatabase } from './database.ts';
import { startMailpit } from './mailpit.ts';
import { startNetlify } from './netlify.ts';
import { programs } from './programs.ts';
import { serve } from './serve.ts';
import { startStripe } from './stripe.ts';
import { projectId, startSupabase } from './supabase.ts';

export const ownersAddress = 'hello@lantern.test';

const stops = [];

async function started<Part extends { stop(): unknown }>(starting: Promise<Part>) {
  const part = await starting;
  stops.unshift(part.stop);
  return part;
}

/** Stops whatever has started, also when a later part failed to. */
export async function stopAgency() {
  for (const stop of stops.splice(0)) await stop();
}

/** An owner at step 4 of the guide: the accounts are open and empty, and `.env` is filled in. */
export async function startAgency() {
  const database = await started(startProjectDatabase());
  const mail = await started(startMailpit());
  const stripe = await started(startStripe());
  const netlify = await started(startNetlify());
  const automation = await startAutomation();
  const busy = 'DTSTART;TZID=FLE Standard Time:20200106T140000 DURATION:PT3H RRULE:FREQ=DAILY';
  const calendar = await started(serve(() => new Response(calendarOf([busy]))));
  const supabase = await started(
    startSupabase({
      SUPABASE_DB_URL: database.directUrl,
      DENO_CERT: mail.certificate,
      STRIPE_STAND_IN: stripe.url,
    }),
  );

  const checkout = projectCopy();
  stops.push(automation.close, checkout.remove);
  checkout.write(
    '.env',
    `VITE_SITE_URL=${netlify.url}
VITE_SUPABASE_URL=${supabase.url}
VITE_SUPABASE_ANON_KEY=sb_publishable_1
DATABASE_URL=${database.poolerUrl}
STRIPE_SECRET_KEY=sk_live_hush
SMTP_URL=${mail.url}
MAIL_FROM="St. Mary's #1 $Media <${ownersAddress}>"
MEETING_URL=https://meet.example.org/room
BUSY_CALENDAR_URLS=${calendar.url}
FORWARD_URL=${automation.url}
`,
  );
  const scripts = {
    // The CLI would look for a project's database under a public name, on port 5432.
    supabase: `if [ "$1 $2 $3" = 'db push --remote=${projectId}' ]; then
  shift 3; set -- db push '--remote=${database.directUrl}' "$@"
fi
exec '${programs.supabase}' "$@"`,
    netlify: netlify.cli,
  };
  for (const [name, script] of Object.entries(scripts)) {
    checkout.write(`bin/${name}`, `#!/bin/sh\n${script}\n`);
    chmodSync(checkout.at(`bin/${name}`), 0o755);
  }

  /** Runs in the owner's terminal. Netlify's command needs a later Node than the project does. */
  const run = (command: string, args: string[]) =>
    launch(command, args, checkout.at(''), {
      ...supabase.cliSettings,
      PATH: [checkout.at('bin'), dirname(programs.currentNode), process.env.PATH].join(delimiter),
      NODE_OPTIONS: `--import=${inRepo('tests/rehearsal/stripe-redirect.mjs')}`,
      NODE_EXTRA_CA_CERTS: mail.certificate,
      STRIPE_STAND_IN: stripe.url,
      npm_config_update_notifier: 'false',
      PORT: '0',
      DESK_PORT: '0',
    });

  /** Step 1 of the guide. */
  function makeItYours() {
    cpSync(checkout.at('public/films/armor-on.mp4'), checkout.at('agency/Hope.mp4'));
    checkout.write(
      'agency/agency.yaml',
      `email: ${ownersAddress}
phone: +358 40 123 4567
social: https://www.youtube.com/@lantern
home videos: Hope.mp4
portfolio:
  - title: Clips
    videos: Hope.mp4
sample pages: no
`,
    );
  }

  return {
    database,
    mail,
    stripe,
    netlify,
    automation,
    supabase,
    checkout,
    makeItYours,
    run,
    clerestory: (line: string) => run('node', ['cli/clerestory.mjs', ...line.split(' ')]),
  };
}
