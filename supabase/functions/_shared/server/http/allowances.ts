import { createHmac } from 'node:crypto';
import { expandIPv6 } from 'hono/utils/ipaddr';
import { withTimeout } from '../timeout.ts';
import { HttpError } from './http-error.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';

const defaultLimit = 60;
const emailsPerDay = 5;
const tenMinutes = 600;
const day = 86_400;

/**
 * The visitor's address, from the header that the owner's proxy sets. A proxy adds its entry last,
 * and a caller can forge the ones before it. Some proxies add the port, which changes every time.
 */
export const proxiedAddress = ({ CLIENT_IP_HEADER: name }: Settings, request: Request) =>
  (name && request.headers.get(name))
    ?.split(',')
    .at(-1)
    ?.trim()
    .replace(/^\[(.*)\].*|^([\d.]+):\d+$/, '$1$2') || undefined;

/**
 * An IPv6 connection has a whole /64, so that counts as one address. A subscriber may have a /56.
 */
function networkOf(address: string, bits: 56 | 64 = 64) {
  const plain = address
    .trim()
    .toLowerCase()
    .replace(/^::ffff:(?=\d+\.)/, '');
  return /^[\da-f:]{2,39}$/.test(plain) ? expandIPv6(plain).slice(0, bits / 4 + 3) : plain;
}

/** A plain hash could be reversed by trying every address, so this one has a secret key. */
const hashOf = ({ settings }: Services, who: string) =>
  createHmac('sha256', settings.DATABASE_URL ?? settings.OWNER_TOKEN ?? '')
    .update(who)
    .digest('base64url');

function allowance(services: Services, name: string, who: string, limit: number, seconds: number) {
  return { key: `${name}:${hashOf(services, who)}`, limit, seconds };
}

/** What one network address may do, as JSON for the database's allowance functions. */
export function allowanceOf(
  services: Services,
  name: 'submissions' | 'checkouts' | 'calls',
  address: string,
) {
  const limit = services.settings.RATE_LIMIT ?? defaultLimit;
  return JSON.stringify(
    name === 'calls'
      ? allowance(services, name, networkOf(address, 56), Math.max(1, Math.floor(limit / 10)), day)
      : allowance(services, name, networkOf(address), limit, tenMinutes),
  );
}

/** How many upcoming calls one email address, this `network` and all suspected spam may hold. */
export function upcomingCallLimits(services: Services, address: string) {
  const limit = services.settings.RATE_LIMIT ?? defaultLimit;
  const part = (divisor: number) => Math.max(3, Math.floor(limit / divisor));
  return {
    network: hashOf(services, networkOf(address, 56)),
    most: { address: part(20), network: part(12), spam: part(20) },
  };
}

/** How many emails one network may cause in a day before they get a lower priority. */
export const networkMailAllowance = (services: Services, address: string, limit: number) =>
  allowance(services, 'network-mail', networkOf(address, 56), limit, day);

/**
 * The steps that one network address may have counted. Its key keeps two characters of the hash, so
 * all visitors share 4,096 rows, and a row stands for no one in particular.
 */
export function countingAllowance(services: Services, address: string) {
  const limit = 5 * (services.settings.RATE_LIMIT ?? defaultLimit);
  const whole = allowance(services, 'counts', networkOf(address), limit, tenMinutes);
  return JSON.stringify({ ...whole, key: whole.key.slice(0, 'counts:'.length + 2) });
}

/** What one inbox may be sent. Capitals, dots and a `+tag` often spell the same inbox. */
export function inboxAllowance(services: Services, email: string) {
  const inbox = email.toLowerCase().replace(/\+.*(?=@)|\.(?=.*@)/g, '');
  return allowance(services, 'emails', inbox, emailsPerDay, day);
}

export function tooMany(seconds: number) {
  const [count, unit] =
    seconds > 3600 ? [Math.ceil(seconds / 3600), 'hour'] : [Math.ceil(seconds / 60), 'minute'];
  return new HttpError(
    429,
    `We have had too many requests from your network. Please try again in ${count} ${unit}${count > 1 ? 's' : ''}, or contact us directly.`,
    { retryAfter: seconds },
  );
}

/** Counts one checkout, or refuses with 429. A missing or silent database never stops a buyer. */
export async function spendCheckoutAllowance(services: Services, address: string) {
  if (!services.database) return;
  const spent = services.database.query<{ wait: number | null }>(
    `select wait, case when wait is null then public.spend_allowance($1::text::jsonb)::text end
     from public.allowance_wait($1::text::jsonb) as wait`,
    [allowanceOf(services, 'checkouts', address)],
  );
  const wait = await withTimeout(1500, spent, new Error('The database did not answer.')).then(
    ([row]) => row?.wait,
    (error: Error) => void services.warn(`Checkout went uncounted: ${error.message}`),
  );
  if (wait) throw tooMany(wait);
}
