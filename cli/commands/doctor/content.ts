import { readdirSync, readFileSync } from 'node:fs';
import { isCheckout } from '#cli/rebuild.ts';
import { agencyFile } from '#config/agency/settings-file.ts';
import { contentSummaryFile, type ContentSummary } from '#config/content-summary.ts';
import { pageNames } from '#config/showcase/list.ts';
import { sampleNames } from '#config/showcase/names.ts';
import { isSettingsFile } from '#config/showcase/settings-file.ts';
import { inWords } from '#config/yaml/schema.ts';
import type { Diagnostic } from './diagnostic.ts';

export function readContent(): ContentSummary {
  if (!isCheckout)
    throw new Error("doctor reads the site's sources, so run it in a checkout: `npm run doctor`.");
  return JSON.parse(readFileSync(contentSummaryFile, 'utf8'));
}

const ownFile = () => agencyFile() ?? 'agency/agency.yaml, which `npx clerestory init` makes';

const inAgency = (what: string) => `Set ${what} in ${ownFile()}.`;

/** 555-01xx numbers are reserved for fiction. */
const isFictional = (number: string) => /55501\d\d$/.test(number.replaceAll(/\D/g, ''));

export function* placeholders({ brand, founders }: ContentSummary): Generator<Diagnostic> {
  const { name, email, phone, whatsapp, social } = brand;
  if (/(@|\.)example(\.(com|net|org))?$/i.test(email)) {
    yield { message: `The email ${email} is a placeholder.`, remedy: inAgency('email') };
  }
  for (const [field, number] of Object.entries({ phone, whatsapp })) {
    if (!isFictional(number)) continue;
    yield { message: `The ${field} number ${number} is a placeholder.`, remedy: inAgency(field) };
  }
  const frontPages = social.filter(
    ({ url }) => !URL.canParse(url) || new URL(url).pathname === '/',
  );
  if (frontPages.length > 0) {
    yield {
      message: `These links lead to no profile: ${frontPages.map(({ platform }) => platform).join(', ')}.`,
      remedy: inAgency('social, or leave it blank,'),
    };
  }
  if (founders.some((founder) => !founder.name || !founder.photo)) {
    yield {
      message: 'Someone on the Team page has no name or no photo.',
      remedy: inAgency('team'),
      isWarning: true,
    };
  }
  if (name === 'Clerestory') {
    yield {
      message: 'The agency has the default name.',
      remedy: inAgency('name'),
      isWarning: true,
    };
  }
}

function showsSampleFilms(name: string) {
  const file = readdirSync(`showcases/${name}`).find(isSettingsFile);
  return file && readFileSync(`showcases/${name}/${file}`, 'utf8').includes('/films/');
}

export function* sampleFilms(content: ContentSummary): Generator<Diagnostic> {
  for (const [key, count] of Object.entries(content.sampleFilms)) {
    if (count === 0) continue;
    yield {
      message: `The site still shows ${count} sample ${count === 1 ? 'film' : 'films'} as its ${key}.`,
      remedy: inAgency(key),
    };
  }
  const pages = pageNames().filter((name) => sampleNames.includes(name) && showsSampleFilms(name));
  if (pages.length === 0) return;
  yield {
    message: `These pages show sample films: ${pages.map((name) => `/${name}`).join(', ')}.`,
    remedy: inAgency('"sample pages: no"'),
  };
}

export function* jobDiagnostics({ jobs }: ContentSummary): Generator<Diagnostic> {
  const unlisted = jobs.filter(({ countries }) => countries.length === 0).map(({ title }) => title);
  if (unlisted.length === 0) return;
  yield {
    message: `Google will not list these jobs, which name no country: ${unlisted.join(', ')}.`,
    remedy: inAgency('the countries of each'),
    isWarning: true,
  };
}

/** What no check can confirm, for the owner to read before it is published. */
export function describeClaims({ claims, jobs }: ContentSummary) {
  const figures = Object.entries(claims).flatMap(([key, value]) =>
    value ? `  ${inWords(key)}: ${value}` : [],
  );
  const openings = jobs.map(({ title, type }) => `  ${title} (${type})`);
  return [
    ...(figures.length > 0
      ? [`The site will claim these figures. Make each true, or blank, in ${ownFile()}:`]
      : []),
    ...figures,
    ...(jobs.length > 0 ? ['It will offer these jobs:'] : []),
    ...openings,
  ].join('\n');
}
