import { randomBytes } from 'node:crypto';
import { createServer, type RequestListener, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { proxiedAddress } from '#server/http/allowances.ts';
import type { Services } from '#server/services.ts';
import { createBackground } from './background.ts';
import { lockFolder, readServerInfo, writeServerInfo } from './data-folder.ts';
import { describeForwarding, describeMail, describePayments } from './describe-setup.ts';
import { describeSide } from './describe-side.ts';
import { functionsPath } from './functions-path.ts';
import { snapshots } from './database/snapshot.ts';
import { mountFunctions } from './functions.ts';
import { summarize } from '#cli/commands/leads/summary.ts';
import { listen } from './listen.ts';
import { describeLeftBehind, openDatabase } from './database/open.ts';
import { catchesMail, localSettings } from './settings.ts';
import { startMailCatcher } from './stand-ins/mail-catcher.ts';
import { sideOf, type Purpose, type Side } from '#config/production.ts';
import { onStop } from '#cli/run-command.ts';
import { startStripeStandIn } from './stand-ins/stripe.ts';

function announce(lead: Parameters<typeof summarize>[0]) {
  const { id, name, email, about } = summarize(lead);
  console.log(`New ${lead.form} lead ${id}: ${name} <${email}> ${about}`);
}

function leadsCommandFor(side: Side) {
  const isCheckout = process.env.npm_package_name === 'clerestory';
  const local = side === 'preview' && sideOf('local') === 'preview';
  if (isCheckout) return local ? 'npm run leads -- --local' : 'npm run leads';
  return local ? 'npx clerestory leads --local' : 'npx clerestory leads';
}

/** Runs the back end until a signal stops it. Every other request goes to `openSite`'s listener. */
export async function serve(
  purpose: Purpose,
  openSite: (server: Server) => Promise<RequestListener> | RequestListener,
) {
  const chosen = localSettings(purpose);
  const { side, settings, port, host, dataDir } = chosen;
  const listLeads = leadsCommandFor(side);
  // By default Node holds a request that has stalled, and its memory, for over five minutes.
  const server = createServer({ requestTimeout: 20_000, connectionsCheckingInterval: 1000 });
  const site = await openSite(server);

  // Requests that arrive while the database is opening wait for it.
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
  const earlier = readServerInfo(dataDir);
  const generated = earlier?.isGenerated ? earlier.token : randomBytes(32).toString('hex');
  const token = settings.OWNER_TOKEN ?? generated;
  // The database goes first, since it notices a full disk before anything is overwritten.
  const database = await openDatabase(dataDir, settings.DATABASE_URL);
  const leftBehind = settings.DATABASE_URL && (await describeLeftBehind(dataDir, database));
  const isPreview = side === 'preview';
  const isGenerated = token === generated;
  writeServerInfo(dataDir, { ...address, token, isGenerated, isPreview, leftBehind });

  const background = createBackground(console.warn);
  const standIn = settings.STRIPE_SECRET_KEY ? undefined : await startStripeStandIn(address.url);
  const catcher = catchesMail(settings) ? await startMailCatcher(database, settings) : undefined;
  const services: Services = {
    settings: {
      SITE_URL: address.url,
      ...settings,
      ...standIn?.settings,
      ...catcher?.settings,
      OWNER_TOKEN: token,
    },
    stripeStandIn: standIn?.address,
    settingErrors: [],
    database,
    now: Date.now,
    afterAnswer: background.run,
    warn: console.warn,
    announce,
  };

  const app = mountFunctions(services);
  if (!settings.DATABASE_URL) app.route('/', snapshots(database, dataDir, token));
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

  const report = [
    `Clerestory is running at ${address.url}`,
    `${describeSide(chosen)} List its leads with \`${listLeads}\`.`,
    // A preview has no webhook, whatever is set.
    !isPreview && describeForwarding(settings),
    describeMail(settings, catcher?.url),
    describePayments(settings),
    leftBehind,
  ];
  console.log(report.filter(Boolean).join('\n'));
  return address.url;
}
