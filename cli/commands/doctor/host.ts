import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { projectOf } from '#config/production.ts';
import type { Diagnostic, Setup } from './diagnostic.ts';

const cloudflareLimit = 25 * 2 ** 20;

const ELSEWHERE = 'Use Netlify, or put the videos on Bunny Stream, YouTube or Vimeo.';

const filesIn = (folder: string) =>
  existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];

async function* publishedDiagnostics(
  site: string,
  project: string,
  film?: string,
): AsyncGenerator<Diagnostic> {
  async function ask(path: string, headers = {}) {
    const signal = AbortSignal.timeout(15_000);
    const response = await fetch(site + path, { headers, signal, redirect: 'manual' });
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  const page = await ask('/pricing');
  if (
    [401, 403].includes(page.status) ||
    page.headers.get('location')?.includes('app.netlify.com')
  ) {
    yield {
      message: `${site} asks visitors to log in.`,
      remedy:
        "A new Netlify team's projects are private. Open the project at Netlify, and press Make public.",
    };
    return;
  }
  if (page.status !== 200) {
    yield {
      message: `${site}/pricing answers ${page.status}, not the page.`,
      remedy: 'Publish dist/ at this very address, on a host that serves pricing.html at /pricing.',
    };
    return;
  }
  // A page's content security policy names each address that it calls.
  if (!page.text.includes(project)) {
    yield {
      message:
        'The published site was built without your Supabase project, so its forms reach nothing.',
      remedy: 'Run `npx clerestory publish`, or `npm run build` and upload dist/.',
    };
  }
  if (!page.headers.get('content-security-policy')?.includes('frame-ancestors')) {
    yield {
      message: 'The host does not send the headers in dist/_headers.',
      remedy: "Set them the host's own way.",
      isWarning: true,
    };
  }
  const missing = await ask('/assets/no-such-file.js');
  if (missing.status !== 404) {
    yield {
      message: `A missing file answers ${missing.status}, not 404.`,
      remedy: 'Remove the rule that sends every address to index.html.',
    };
  } else if (missing.headers.get('cache-control')?.includes('immutable')) {
    yield {
      message: 'A missing file is marked immutable, so a browser could keep that 404 for a year.',
      remedy: 'Build and publish again, and remove any cache rule of your own for /assets/*.',
    };
  }
  if (film && (await ask(`/${encodeURI(film)}`, { range: 'bytes=0-1' })).status === 200) {
    yield {
      message: `The host serves no byte ranges, so Safari cannot play ${film}.`,
      remedy: ELSEWHERE,
    };
  }
}

/** Looks at the last build, and at the site as its host serves it. */
export async function* hostDiagnostics(
  { environment, settings }: Setup,
  built = 'dist',
): AsyncGenerator<Diagnostic> {
  const files = filesIn(built).map((file) => file.replaceAll('\\', '/'));
  for (const file of files.filter((path) => statSync(join(built, path)).size > cloudflareLimit)) {
    const message = `${file} is over 25 MiB, which Cloudflare refuses.`;
    yield { message, remedy: ELSEWHERE, isWarning: true };
  }
  if (!settings.SITE_URL) return;
  try {
    const film = files.find((file) => /\.(mp4|m4v|mov|webm)$/i.test(file));
    yield* publishedDiagnostics(settings.SITE_URL, projectOf(environment), film);
  } catch {
    yield {
      message: `${settings.SITE_URL} cannot be reached.`,
      remedy: 'Publish dist/, and point your domain at the host.',
    };
  }
}
