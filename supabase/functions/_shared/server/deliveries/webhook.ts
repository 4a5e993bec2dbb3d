import { Buffer } from 'node:buffer';
import { Webhook } from 'standardwebhooks';
import { requireDatabase } from '../http/http-error.ts';
import type { Lead } from '../lead.ts';
import type { Services } from '../services.ts';
import { forwardSetting, errorForSetting, type Settings } from '../settings.ts';
import { deliveryTimeoutSeconds, type Claim, type Outcome } from './delivery.ts';

export const destination = (settings: Settings, form: Lead['form']) =>
  settings[forwardSetting(form)] ?? settings.FORWARD_URL;

/** A mistyped setting keeps a form's leads in the queue, so they go out once it is fixed. */
function forwardSettingError({ settings, settingErrors }: Services, form: Lead['form']) {
  const other = destination(settings, form) ? 'FORWARD_SECRET' : 'FORWARD_URL';
  return (
    errorForSetting(settingErrors, forwardSetting(form)) ?? errorForSetting(settingErrors, other)
  );
}

export const isForwarded = (services: Services, form: Lead['form']) =>
  Boolean(destination(services.settings, form) ?? forwardSettingError(services, form));

function post(address: string, secret: string | undefined, { leadId: id, form, body }: Claim) {
  const sentAt = new Date();
  const headers = new Headers({
    'content-type': 'application/json',
    'x-clerestory-form': form,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
  });
  if (secret) headers.set('webhook-signature', new Webhook(secret).sign(id, sentAt, body));

  // fetch refuses an address with a password in it, which is how n8n's basic auth is written.
  const url = new URL(address);
  if (url.username) {
    const login = decodeURIComponent(`${url.username}:${url.password}`);
    headers.set('authorization', `Basic ${Buffer.from(login).toString('base64')}`);
    url.username = url.password = '';
  }
  // Following a redirect would turn the POST into a GET, and its 200 would hide the loss.
  const signal = AbortSignal.timeout(deliveryTimeoutSeconds * 1000);
  return fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
}

/** `Retry-After` holds seconds or a date. It is capped at a day, in case it is a mistake. */
function waitAskedFor({ headers }: Response) {
  const asked = headers.get('retry-after') ?? '';
  const seconds = /^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
  return Math.min(seconds, 86_400) || 0;
}

/** A booking that reached the automation after its own cancellation would revive the call there. */
async function wouldOvertake(services: Services, { form, leadId }: Claim) {
  if (form !== 'call-change') return false;
  const waiting = await requireDatabase(services).query(
    `select earlier.id from public.leads this join public.leads earlier using (booking_id)
       join public.deliveries on lead_id = earlier.id
     where this.id = $1 and earlier.position < this.position and kind = 'forward' and state = 'pending'`,
    [leadId],
  );
  return waiting.length > 0;
}

/** The address is a secret, so no reason repeats a message from outside. */
export async function forward(services: Services, claim: Claim): Promise<Outcome> {
  const address = destination(services.settings, claim.form);
  const settingError = forwardSettingError(services, claim.form);
  if (settingError || !address)
    return { state: 'pending', reason: settingError ?? 'No forwarding address is set.' };
  if (await wouldOvertake(services, claim))
    return { state: 'pending', reason: 'It waits for an earlier forward about the same call.' };
  try {
    const response = await post(address, services.settings.FORWARD_SECRET, claim);
    await response.body?.cancel();
    if (response.ok) return { state: 'delivered' };
    const reason = `The automation answered ${response.status}.`;
    return response.status === 410
      ? { state: 'failed', reason: `${reason} Its webhook is gone, so this is not tried again.` }
      : { state: 'pending', reason, wait: waitAskedFor(response) };
  } catch (error) {
    const { name, cause } = error as { name: string; cause?: { code?: string } };
    const reason =
      name === 'TimeoutError'
        ? `The automation did not answer in ${deliveryTimeoutSeconds} s.`
        : `The automation could not be reached${cause?.code ? ` (${cause.code})` : ''}.`;
    return { state: 'pending', reason };
  }
}
