import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { getRequestListener } from '@hono/node-server';
import { siteFolder, sideOf } from '#config/production.ts';
import { buildSite, isCheckout } from '#cli/rebuild.ts';
import { staticSite } from '#cli/local/static-site.ts';

const usage = `Usage: clerestory serve [--site FOLDER]

Serves the built site (or FOLDER) and the back end. Settings come from the environment
and from .env: PORT (3000), HOST (127.0.0.1), DATA_DIR (.data) and those in .env.example.
With VITE_SUPABASE_URL set it is a preview, on the embedded database and stand-ins.`;

const inPackage = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export async function serveCommand(args: string[]) {
  const { values } = parseArgs({
    args,
    options: { site: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(usage);

  const isPreview = sideOf('serve') === 'preview';
  const { npm_package_name: project, npm_lifecycle_event: script } = process.env;
  const isNpmStart = project === 'clerestory' && script === 'start';
  // An installed package cannot build, and its pages already call the server that serves them.
  const builds = !values.site && isCheckout && (isNpmStart || isPreview);
  const followShowcases = builds && (await buildSite(isPreview ? 'preview' : 'build'));

  const { endpointsIn } = await import('#config/browser-settings.ts');
  const folder = values.site ?? inPackage(siteFolder(builds && isPreview));
  // A deploy may rebuild dist/ for production under a server that started before .env was live.
  const allowedEndpoints = isPreview ? [] : builds ? endpointsIn(process.env) : undefined;
  // This reads the emails' copy of the brand, which the build has just written.
  const { serve } = await import('#cli/local/server.ts');
  await serve('serve', () => getRequestListener(staticSite(folder, allowedEndpoints).fetch));
  if (followShowcases && isNpmStart) followShowcases();
}
