import { existsSync, readFileSync } from 'node:fs';
import { buildIfStale } from '#cli/rebuild.ts';
import { contentSummaryFile, type ContentSummary } from '#config/content-summary.ts';
import type { Diagnostic } from './diagnostic.ts';

export async function readContent(): Promise<ContentSummary> {
  if (!existsSync(new URL('../../../scripts', import.meta.url)))
    throw new Error("doctor reads the site's sources, so run it in a checkout: `npm run doctor`.");
  if (!(await buildIfStale('generate'))) throw new Error('Nothing was changed.');
  return JSON.parse(readFileSync(contentSummaryFile, 'utf8'));
}

const inBrand = (what: string) => `Set ${what} in src/content/brand.ts.`;

/** 555-01xx numbers are reserved for fiction. */
const isFictional = (number: string) => /55501\d\d$/.test(number.replaceAll(/\D/g, ''));

export function* placeholders({ brand, founders }: ContentSummary): Generator<Diagnostic> {
  const { name, email, phone, whatsapp, social } = brand;
  if (/(@|\.)example(\.(com|net|org))?$/i.test(email)) {
    yield { message: `The email ${email} is a placeholder.`, remedy: inBrand('email') };
  }
  for (const [field, number] of Object.entries({ phone, whatsapp })) {
    if (!isFictional(number)) continue;
    yield { message: `The ${field} number ${number} is a placeholder.`, remedy: inBrand(field) };
  }
  const frontPages = social.filter(
    ({ url }) => !URL.canParse(url) || new URL(url).pathname === '/',
  );
  if (frontPages.length > 0) {
    yield {
      message: `These links lead to no profile: ${frontPages.map(({ platform }) => platform).join(', ')}.`,
      remedy: inBrand("your own profiles' addresses, or remove those entries,"),
    };
  }
  if (founders.some((founder) => !founder.name || !founder.photo)) {
    yield {
      message: 'Someone on the Team page has no name or no photo.',
      remedy: 'Set founders in src/content/team.ts.',
      isWarning: true,
    };
  }
  if (name === 'Clerestory') {
    yield { message: 'The agency has the default name.', remedy: inBrand('name'), isWarning: true };
  }
}

export function* sampleFilms({ videos }: ContentSummary): Generator<Diagnostic> {
  for (const [file, addresses] of Object.entries(videos)) {
    const samples = addresses.filter((address) => address.startsWith('/films/'));
    if (samples.length === 0) continue;
    yield {
      message: `${file} still shows ${samples.length} sample ${samples.length === 1 ? 'film' : 'films'}.`,
      remedy: 'Paste in your own videos, as "Swap a video" in docs/owner/content.md shows.',
    };
  }
}

export function* jobDiagnostics({ jobs }: ContentSummary): Generator<Diagnostic> {
  const unlisted = jobs.filter(({ countries }) => countries.length === 0).map(({ title }) => title);
  if (unlisted.length === 0) return;
  yield {
    message: `Google will not list these jobs, which name no country: ${unlisted.join(', ')}.`,
    remedy: "In src/content/positions.ts, give each one countries: ['United States'], or your own.",
    isWarning: true,
  };
}

const inWords = (key: string) => key.replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** What no check can confirm, for the owner to read before it is published. */
export function describeClaims({ claims, jobs }: ContentSummary) {
  const figures = Object.entries(claims).map(([key, value]) => `  ${inWords(key)}: ${value}`);
  const openings = jobs.map(({ title, type }) => `  ${title} (${type})`);
  return [
    'The site will claim these figures. They come as defaults, so make each true in src/content/claims.ts:',
    ...figures,
    ...(jobs.length > 0 ? ['It will offer these jobs, from src/content/positions.ts:'] : []),
    ...openings,
  ].join('\n');
}
