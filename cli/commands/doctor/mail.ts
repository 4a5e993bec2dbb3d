import {
  describeMailFailure,
  mailProblem,
  mailServer,
  ownerOf,
  sendLetter,
} from '#server/mail/smtp.ts';
import { readSettings } from '#server/settings.ts';
import type { Finding, Setup } from './finding.ts';
import { CHECK_MAIL as remedy, mailSettingFindings } from './settings.ts';

const testLetter = {
  subject: 'A test from your site',
  heading: 'Your site can send email',
  paragraphs: ['Leads will reach you at this address. If this went to spam, mark it as wanted.'],
  smallPrint: ['Sent by npm run doctor -- --test-email'],
};

/** Logs in to the mail server, and sends the owner a message only when `sendsTest` says so. */
export async function* mailFindings(
  { environment, settings }: Setup,
  sendsTest = false,
): AsyncGenerator<Finding> {
  yield* mailSettingFindings({ environment, settings });
  if (sendsTest && !settings.SMTP_URL)
    yield { problem: 'No email can be sent: SMTP_URL is not set.', remedy };
  if (mailProblem(readSettings(environment))) return;

  if (!settings.MEETING_URL) {
    yield {
      problem: 'MEETING_URL is not set, so a video call is confirmed with its link still to come.',
      remedy: 'Set it to the address of your meeting room, or send each link yourself.',
      advice: true,
    };
  }
  try {
    await mailServer(settings).verify();
    if (!sendsTest) return;
    await sendLetter(settings, crypto.randomUUID(), testLetter);
    yield {
      problem: `A test message was sent to ${ownerOf(settings)}.`,
      remedy: 'See that it arrives, and not in the spam folder.',
      advice: true,
    };
  } catch (error) {
    yield { problem: describeMailFailure(error), remedy };
  }
}
