// The words of every email. Edit them freely, then deploy the functions again.
import { agency, phone } from '../../domain/agency.gen.ts';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { freeSampleTerms, plan } from '../../domain/plan.ts';

const minutes = bookingSettings.callMinutes;

export const callWords = {
  when: 'When',
  theirTime: 'Their time',
  zone: 'Time zone',
  how: 'How',
  kinds: { video: `Video call, ${minutes} minutes`, phone: `Phone call, ${minutes} minutes` },
};

/**
 * Anyone can type anyone's address into a form, so these emails never quote what a visitor wrote.
 */
export const visitorWords = {
  confirmation: {
    subject: (time: string) => `Your call is booked: ${time}`,
    heading: 'Your call is booked',
    changed: {
      subject: (time: string) => `Your call has changed: ${time}`,
      heading: 'Your call has changed',
      lead: 'Here is the call as it now stands. The invitation replaces the earlier one.',
    },
    lead: 'Thank you for making time for us. There is nothing to prepare: bring your questions.',
    join: 'Join the video call',
    linkToCome: 'We will send you the link before the call.',
    weRing: 'We will ring the number that you gave.',
    ringUs: `You gave us no number, so please ring us on ${phone}.`,
    plans: 'Change of plans',
    changeLink: 'Move or cancel this call',
    changeByReply: 'Reply to this email to move or cancel the call.',
    declining: 'Declining the invitation in your calendar does not cancel the call.',
    event: `Strategy call with ${agency}`,
  },
  reminder: {
    subject: (time: string) => `Reminder: your call is on ${time}`,
    heading: 'Your call is coming up',
    lead: 'We look forward to hearing about your church.',
  },
  cancellation: {
    subject: (time: string) => `Your call is cancelled: ${time}`,
    heading: 'Your call is cancelled',
    byVisitor:
      'The call below has been cancelled. You are welcome to book another whenever it suits you.',
    byOwner: 'We are sorry: we have had to cancel the call below. Please choose another time.',
    again: 'Book another call',
  },
  withdrawal: {
    subject: (time: string) => `Your invitation is cancelled: ${time}`,
    heading: 'Your invitation is cancelled',
    lead: 'The booking for this call no longer gives this address, so we have cancelled the invitation that we sent here.',
    smallPrint: 'This address will hear no more about the call.',
  },
  receipt: {
    subject: 'We have your free sample request',
    heading: 'Your sample is on its way',
    paragraphs: [
      `Thank you for sending us your sermon. Within ${freeSampleTerms.deliveryDays} days we will send your sample to this address.`,
      'If the video is on Google Drive or Dropbox, please check that anyone with the link can view it. To add or change anything, reply to this email.',
    ],
  },
  sermonReceipt: {
    subject: 'We have your sermon',
    heading: 'We have your sermon',
    paragraphs: [
      'Thank you. When the work is ready, we will send you a page on which to watch it, approve it or ask for a change.',
      'If the recording is on Google Drive or Dropbox, please check that anyone with the link can view it. To add or change anything, reply to this email.',
    ],
  },
  sendSermon: 'Send your first sermon',
  billing: { label: 'Billing', value: 'See invoices, change how you pay, or cancel' },
  welcome: {
    subject: `Welcome to ${plan.name}`,
    heading: `Welcome to ${plan.name}`,
    paragraphs: [
      'Your payment went through. Thank you for trusting us with your church’s media.',
      'Our team will be in touch to learn about your church. To start sooner, send us a link to the raw recording of your first sermon.',
    ],
  },
  paidAgain(subscriptions: number) {
    const heading = `You now have ${subscriptions === 2 ? 'two' : subscriptions} subscriptions`;
    return {
      subject: `${heading} to ${plan.name}`,
      heading,
      paragraphs: [
        `Your payment went through. This address already had ${plan.name}, so the payment started another subscription, and each is billed every month.`,
        'If you meant to have only one, reply to this email and we will end the other. If you wanted another, there is nothing to do.',
      ],
    };
  },
  notYourPayment:
    'This address was given at our checkout. If you do not recognise the payment, reply and we will look into it.',
  notYou: 'This address was given on our website. If that was not you, reply and we will erase it.',
};

export const ownerWords = {
  /** By form, or by a payment's event. A form that is not listed goes by its name. */
  headings: {
    'free-sample': 'Free sample request',
    'plan-interest': 'Plan enquiry',
    contact: 'Message',
    hiring: 'Job application',
    'book-call': 'Call booked',
    sermon: 'Sermon to edit',
    work_approved: 'Work approved',
    change_requested: 'Change asked for',
    call_moved: 'Call moved',
    call_cancelled: 'Call cancelled',
    subscription_started: 'New subscription',
    subscription_renewed: 'Subscription renewed',
    payment_failed: 'Payment failed',
    cancellation_scheduled: 'Notice to cancel',
    cancellation_withdrawn: 'Notice to cancel withdrawn',
    subscription_canceled: 'Subscription canceled',
  } as Record<string, string>,
  /** Each flag's tag in the subject, and its sentence in the message. */
  flags: {
    correction: ['Correction', 'This replaces what they sent before. The changes come first.'],
    suspected_spam: [
      'Spam?',
      'The hidden field was filled in, so no first email goes to their address.',
    ],
    second_payment: [
      'Second payment',
      'They have paid before. Look in Stripe for two subscriptions.',
    ],
    first_payment: [
      'First payment',
      'They have paid nothing. See in Stripe that their subscription is not left active.',
    ],
    test: ['Test', 'No real money moved.'],
  },
  /** An answer that is not listed goes by its key. */
  labels: {
    video_url: 'Video',
    videoUrl: 'Video',
    trap: 'Hidden field',
    pay_url: 'Where they can pay',
    ends_at: 'Ends',
    showcase: 'Page',
  } as Record<string, string>,
  amount: 'Amount',
  asTyped: (label: string) => `${label}, as typed`,
  was: (answer: string) => `Was: ${answer || 'blank'}`,
  event: (name: string, ministry: string) => `Strategy call: ${name}, ${ministry}`,
  calendar: {
    heading: 'Your calendar could not be read',
    advice:
      'The last good copy still closes its times, but newer events do not. If the private address has changed, put the new one in BUSY_CALENDAR_URLS.',
  },
  calendarEvents: {
    heading: 'Some events in your calendar could not be read',
    advice:
      'The rest of the calendar still closes its times. Save those events again in your calendar, or block their times at the desk.',
  },
  digest: {
    heading: (count: number) => `${count} new ${count === 1 ? 'lead' : 'leads'}`,
    paragraphs: [
      'The site is sending more email than usual, so these come together. That keeps the rest of the day’s mail for calls and payments.',
      'Each is stored whole at the desk (npm run desk), where a flood can be marked as spam in one action. Calls listed here come with no invitation.',
    ],
    more: (count: number) => `${count} more are at the desk.`,
  },
  theyRing: 'They gave no number, and were asked to ring you.',
  alert: {
    heading: 'A lead has not reached your automation',
    advice: (id: string) =>
      `The lead is safely stored, and shown below. Once the automation is mended, send it at once with: npm run leads -- resend ${id}`,
  },
};
