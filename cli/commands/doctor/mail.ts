import {
  describeMailFailure,
  mailSettingError,
  mailServer,
  ownersOf,
  sendEmail,
} from '#server/mail/smtp.ts';
import { readSettings } from '#server/settings.ts';
import type { Diagnostic, Setup } from './diagnostic.ts';
import { CHECK_MAIL as remedy, mailSettingDiagnostics } from './settings.ts';

const testMessage = {
  subject: 'A test from your site',
  heading: 'Your site can send email',
  paragraphs: ['Leads will reach you at this address. If this went to spam, mark it as wanted.'],
  smallPrint: ['Sent by npm run doctor -- --test-email'],
};

/** Logs in to the mail server, and sends the owner a message only when `sendsTest` says so. */
export async function* mailDiagnostics(
  { environment, settings }: Setup,
  sendsTest = false,
): AsyncGenerator<Diagnostic> {
  yield* mailSettingDiagnostics({ environment, settings });
  if (sendsTest && !settings.SMTP_URL)
    yield { message: 'No email can be sent: SMTP_URL is not set.', remedy };
  if (mailSettingError(readSettings(environment))) return;

  if (!settings.MEETING_URL) {
    yield {
      message: 'MEETING_URL is not set, so a video call is confirmed with its link still to come.',
      remedy: 'Set it to the address of your meeting room, or send each link yourself.',
      isWarning: true,
    };
  }
  try {
    await mailServer(settings).verify();
    if (!sendsTest) return;
    await sendEmail(settings, crypto.randomUUID(), testMessage);
    yield {
      message: `A test message was sent to ${ownersOf(settings).join(' and ')}.`,
      remedy: 'See that it arrives, and not in the spam folder.',
      isWarning: true,
    };
  } catch (error) {
    yield { message: describeMailFailure(error), remedy };
  }
}
