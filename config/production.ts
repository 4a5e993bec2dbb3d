// The one rule that separates production from this machine. Every command asks `sideOf`.
import { readFileSync } from 'node:fs';
import type { Environment } from '#domain/environment.ts';
import { defaultsFolder, usesDefaults } from './defaults.ts';

/**
 * - `production`: the hosted site, reached through its `owner` function.
 * - `self-hosted`: this machine is the site, and uses the settings as they are.
 * - `preview`: the embedded database and stand-ins, whatever the settings say.
 */
export type Side = 'production' | 'self-hosted' | 'preview';

/** `serve` and `dev` run on this machine. `local` is an owner's command with `--local`. */
export type Purpose = 'serve' | 'dev' | 'owner' | 'local';

/** The address of the Supabase project, or '' when the site is not hosted there. */
export const projectOf = (environment: Environment) =>
  environment.VITE_SUPABASE_URL?.trim().replace(/\/+$/, '') ?? '';

export function sideOf(purpose: Purpose, environment: Environment = process.env): Side {
  if (purpose === 'dev') return 'preview';
  if (projectOf(environment)) return purpose === 'owner' ? 'production' : 'preview';
  return purpose === 'local' && environment.DATABASE_URL?.trim() ? 'preview' : 'self-hosted';
}

/** Every setting that `.env.example` explains. */
export const settingNames: string[] =
  readFileSync(new URL('../.env.example', import.meta.url), 'utf8').match(/^\w+(?==)/gm) ?? [];

/** These reach no service. A setting that is not listed, a future one too, is kept from a preview. */
const harmless = new Set([
  'PORT',
  'HOST',
  'DESK_PORT',
  'DATA_DIR',
  'VITE_SITE_URL',
  'VITE_BILLING_PORTAL_URL',
  'RATE_LIMIT',
  'MAIL_FROM',
  'OWNER_EMAIL',
  'MEETING_URL',
  'MAIL_DAILY_LIMIT',
]);

/** The environment of a preview: every setting that leads to a real service is blank. */
export function previewEnvironment(environment: Environment): Environment {
  // A hosted site's test key is production's too: its webhook would record a preview's payment.
  const triesStripe = !projectOf(environment) && environment.STRIPE_SECRET_KEY?.includes('_test_');
  const withheld = settingNames.filter(
    (name) => !harmless.has(name) && !(triesStripe && name.startsWith('STRIPE_')),
  );
  return { ...environment, ...Object.fromEntries(withheld.map((name) => [name, ''])) };
}

/** A preview and the tests' site are built apart from `dist/`, so that they are never published. */
export function siteFolder(isPreview = false) {
  if (usesDefaults()) return isPreview ? `${defaultsFolder}-preview` : defaultsFolder;
  return isPreview ? '.generated/preview' : 'dist';
}
