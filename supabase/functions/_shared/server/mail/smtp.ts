import { createTransport } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { invitation } from '../calendar/invitation.ts';
import { withTimeout } from '../timeout.ts';
import { deliveryTimeoutSeconds } from '../deliveries/delivery.ts';
import type { Services } from '../services.ts';
import { isLocal } from '../../domain/environment.ts';
import { errorForSetting, type Settings } from '../settings.ts';
import { agency } from '../../domain/agency.gen.ts';
import { logo } from './brand.gen.ts';
import { asHtml, asText, logoId } from './layout.ts';
import type { EmailMessage } from './message.ts';

type Setup = Pick<Services, 'settings' | 'settingErrors' | 'mailWaits'>;

/** A mistyped setting keeps emails in the queue, so they go out once it is fixed. */
export const sendsMail = ({ settings, settingErrors, mailWaits }: Setup) =>
  Boolean(settings.SMTP_URL ?? errorForSetting(settingErrors, 'SMTP_URL') ?? mailWaits);

/** Why no email can be sent with these settings, if none can. */
export function mailSettingError({ settings, settingErrors }: Setup) {
  const names = ['SMTP_URL', 'MAIL_FROM', 'OWNER_EMAIL', 'MAIL_DAILY_LIMIT', 'MEETING_URL'];
  const malformed = names.map((name) => errorForSetting(settingErrors, name)).find(Boolean);
  if (malformed) return malformed;
  if (!settings.SMTP_URL) return 'SMTP_URL is not set.';
  return senderOf(settings).address ? undefined : 'MAIL_FROM is not set.';
}

/** MAIL_FROM falls back to the first OWNER_EMAIL, and its name to the agency's. */
function senderOf({ MAIL_FROM, OWNER_EMAIL }: Settings) {
  const { address = '' } = MAIL_FROM ?? OWNER_EMAIL?.[0] ?? {};
  const domain = address.slice(address.indexOf('@') + 1);
  return { name: MAIL_FROM?.name || agency, address, domain };
}

export const ownersOf = (settings: Settings) =>
  (settings.OWNER_EMAIL ?? [senderOf(settings)]).map(({ address }) => address);

/** Every Resend account logs in under this one name. */
export const isResend = ({ SMTP_URL: url = '' }: Settings) => new URL(url).username === 'resend';

const stepTimeoutMs = deliveryTimeoutSeconds * 1000;

export const mailServer = ({ SMTP_URL: url = '' }: Settings) =>
  createTransport({
    url,
    // A password never crosses a network unencrypted.
    requireTLS: Boolean(new URL(url).username) && !isLocal(url),
    connectionTimeout: stepTimeoutMs,
    greetingTimeout: stepTimeoutMs,
    socketTimeout: stepTimeoutMs,
  });

/** Mail programs decode `=?…?=` in a header, so a visitor's text that looks so is itself encoded. */
const literal = (text: string) => (text.includes('=?') ? encodeWord(text, 'B', 52) : text);

/**
 * `id` makes the `Message-ID`, so an inbox can recognise a message that was sent twice. Resend drops
 * a second message with the same `idempotencyKey`.
 */
export function sendEmail(
  settings: Settings,
  id: string,
  message: EmailMessage,
  idempotencyKey = id,
) {
  const { domain, ...from } = senderOf(settings);
  const owners = ownersOf(settings);
  const { replyTo } = message;
  const to = message.visitor === undefined ? owners : [message.visitor];
  const sending = mailServer(settings).sendMail({
    messageId: `<${id}@${domain}>`,
    from,
    // As an object, an address is never parsed as a list of recipients.
    to: to.map((address) => ({ name: '', address })),
    replyTo: message.visitor ? owners : replyTo && { ...replyTo, name: literal(replyTo.name) },
    subject: literal(message.subject),
    headers: {
      // Out-of-office replies would otherwise answer it.
      'Auto-Submitted': 'auto-generated',
      'Resend-Idempotency-Key': idempotencyKey,
    },
    text: asText(message),
    html: asHtml(message),
    attachments: logo && [
      { cid: logoId, filename: 'logo.png', content: logo.png, encoding: 'base64' },
    ],
    icalEvent: message.call && invitation(message.call, { sender: from, attendees: to }),
  });
  // A server that is slow at every step would outlast the queue's claim on the delivery.
  return withTimeout(25_000, sending, Object.assign(new Error('Too slow'), { code: 'ETIMEDOUT' }));
}

/** After a timeout or a cut connection, the server may have taken the message all the same. */
export function wasNotSent(error: unknown) {
  const { code, responseCode, syscall } = error as Record<string, string | undefined>;
  return Boolean(responseCode) || syscall === 'connect' || code === 'EDNS';
}

/** The server's own words are left out, because they can quote a visitor's address or the login. */
export function describeMailFailure(error: unknown) {
  const { code, responseCode, command } = error as Record<string, string | undefined>;
  if (code === 'EAUTH') return 'The mail server refused the user name or password in SMTP_URL.';
  if (code === 'ETIMEDOUT') return 'The mail server did not answer in time.';
  if (code === 'ETLS')
    return 'The mail server could not encrypt the connection. Use smtps:// and port 465.';
  if (responseCode) return `The mail server answered ${responseCode} to ${command}.`;
  return `The mail server could not be reached${code ? ` (${code})` : ''}.`;
}
