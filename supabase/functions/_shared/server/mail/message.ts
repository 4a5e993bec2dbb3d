import type { StoredCall } from '../calendar/calls.ts';
import type { Invitation } from '../calendar/invitation.ts';
import type { Lead } from '../lead.ts';
import type { Content } from './layout.ts';

/** One email, before it is laid out. It goes to the owner unless it names a `visitor`. */
export type EmailMessage = Content & {
  subject: string;
  visitor?: string;
  replyTo?: { name: string; address: string };
  call?: Invitation;
};

/** The lead that an email is about, and what else is known of it when the email is sent. */
export type EmailContext = Pick<Lead, 'id' | 'form' | 'payload'> & {
  /** The payload of the lead that this one corrects. */
  previous: Lead['payload'] | null;
  /** The lead's call, unless its time or status is no longer what the lead says. */
  call?: StoredCall;
  forwardError: string | null;
  /** How many running subscriptions a buyer has, this one included. */
  subscriptions: number;
  /** The address has been sent an earlier invitation to this call. */
  wasInvited?: boolean;
};
