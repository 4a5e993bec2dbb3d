import { randomBytes } from 'node:crypto';
import { createServer, type RequestListener, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { getRequestListener } from '@hono/node-server';
import { proxiedAddress } from '#server/http/allowances.ts';
import type { Services } from '#server/services.ts';
import { createBackground } from './background.ts';
import { lockFolder, readServerNote, writeServerNote } from './data-folder.ts';
import {
  describeForwarding,
  describeMail,
  describeOutside,
  describePayments,
} from './describe-setup.ts';
import { functionsPath } from './addresses.ts';
import { mountFunctions } from './functions.ts';
import { summarize } from './leads/summary.ts';
import { listen } from './listen.ts';
import { openDatabase } from './local-database.ts';
import { localSettings } from './local-settings.ts';
import { startMailCatcher } from './mail-catcher.ts';
import { onStop } from './run-command.ts';
import { rebuildOnChange } from './showcase/rebuild.ts';
import { staticSite } from './static-site.ts';
import { startStripeStandIn } from './stripe-stand-in.ts';

const usage = `Usage: clerestory serve [--site FOLDER]

Serves the built site (or FOLDER) and the back end. Settings come from the environment
and from .env: PORT (3000), HOST (127.0.0.1), DATA_DIR (.data) and those in .env.example.`;

function announce(lead: Parameters<typeof summarize>[0]) {
  const { id, name, email, about } = summarize(lead);
  console.log(`New ${lead.form} lead ${id}: ${name} <${email}> ${about}`);
}

/** Runs the back end until a signal stops it. Every other request goes to `openSite`'s listener. */
export async function serve(
  openSite: (server: Server) => Promise<RequestListener> | RequestListener,
) {
  const { settings, port, host, dataDir } = localSettings();
  const warning = describeOutside(process.env);
  if (warning) console.log(warning);
  // By default Node holds a request that has stalled, and its memory, for over five minutes.
  const server = createServer({ requestTimeout: 20_000, connectionsCheckingInterval: 1000 });
  const site = await openSite(server);

  // Whoever calls while the database opens waits, rather than being turned away.
  let open: (functions: RequestListener) => void = () => {};
  const functions = new Promise<RequestListener>((resolve) => (open = resolve));
  server.on('request', async (request, response) => {
    (request.url?.startsWith(`${functionsPath}/`) ? await functions : site)(request, response);
  });
  const address = await listen(server, port, host);

  if (!(await lockFolder(dataDir))) {
    throw new Error(
      `Another Clerestory process is using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  // A generated token is kept across restarts, as it is also the key that hashes visitors' addresses.
  const earlier = readServerNote(dataDir);
  const generated = earlier?.isGenerated ? earlier.token : randomBytes(32).toString('hex');
  const token = settings.OWNER_TOKEN ?? generated;
  // The database goes first, since it notices a full disk before anything is overwritten.
  const database = await openDatabase(dataDir, settings.DATABASE_URL);
  writeServerNote(dataDir, { ...address, token, isGenerated: token === generated });

  const background = createBackground(console.warn);
  const standIn = settings.STRIPE_SECRET_KEY ? undefined : await startStripeStandIn(address.url);
  // A database of the owner's own may hold real visitors' emails, which a catcher would swallow.
  const catcher =
    settings.SMTP_URL || settings.DATABASE_URL
      ? undefined
      : await startMailCatcher(database, settings);
  const services: Services = {
    settings: {
      SITE_URL: address.url,
      ...settings,
      ...standIn?.settings,
      ...catcher?.settings,
      OWNER_TOKEN: token,
    },
    stripeStandIn: standIn?.address,
    problems: [],
    database,
    now: Date.now,
    afterAnswer: background.run,
    warn: console.warn,
    announce,
  };

  const app = mountFunctions(services);
  open(
    getRequestListener((request, { incoming }) =>
      app.fetch(request, {
        address: proxiedAddress(settings, request) ?? incoming.socket.remoteAddress ?? 'unknown',
      }),
    ),
  );
  background.schedule(services);

  onStop(async () => {
    server.close();
    await standIn?.close();
    await background.stop();
    await database.close();
  });

  const isCheckout = process.env.npm_package_name === 'clerestory';
  console.log(`Clerestory is running at ${address.url}
Leads are stored in ${settings.DATABASE_URL ? 'the database at DATABASE_URL' : dataDir}. List them with \`${isCheckout ? 'npm run' : 'npx clerestory'} leads\`.
${describeForwarding(settings)}
${describeMail(settings, catcher?.url)}
${describePayments(settings)}`);
}

export async function serveCommand(args: string[]) {
  const { values } = parseArgs({
    args,
    options: { site: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(usage);
  const folder = values.site ?? fileURLToPath(new URL('../dist', import.meta.url));
  await serve(() => getRequestListener(staticSite(folder).fetch));
  if (!values.site) rebuildOnChange();
}
