import { Clock, Gift, Lightbulb, Phone, Video } from 'lucide-react';
import { bookingSettings } from '#domain/booking-settings.ts';
import { brand } from './brand.ts';

const minutes = bookingSettings.callMinutes;

export const bookCallPage = {
  hero: {
    eyebrow: 'Book a call',
    title: `Free ${minutes}-Minute Strategy Session`,
    lead: 'Tell us where your ministry is. Leave with a plan.',
  },
  expect: {
    eyebrow: 'On the call',
    title: 'What to Expect',
    lead: 'There is nothing to prepare. Bring your questions.',
  },
  expectations: [
    {
      icon: Clock,
      title: `${minutes} Minutes`,
      text: 'We ask about your church, your people and what you record on a Sunday. Then we end on time.',
    },
    {
      icon: Gift,
      title: '100% Free',
      text: 'No card and no commitment. Bring whoever runs your cameras or your social accounts.',
    },
    {
      icon: Lightbulb,
      title: 'Actionable Insights',
      text: 'You leave knowing what to post, where to post it and what to fix first, with us or without us.',
    },
  ],
};

export const timeCopy = {
  title: 'Select Your Time',
  date: 'Date',
  noDate: 'Pick a date',
  calendar: { name: 'Calendar', previous: 'Previous month', next: 'Next month' },
  calendarNote: `Dates follow our calendar in ${bookingSettings.zone.split('/').at(-1)?.replaceAll('_', ' ')}.`,
  time: 'Time',
  unknownTime: '–:––',
  taken: 'Taken',
  own: 'Your call',
  noTimes: 'We have no free times at the moment.',
  dayBefore: 'Day before',
  dayAfter: 'Day after',
  zone: 'Time zone',
  otherZone: (zone: string, abbreviation: string) =>
    `${zone.split('/').at(-1)} Time (${abbreviation})`,
  changeZone: 'Change',
  changeZoneName: 'Change time zone',
  callType: 'Call type',
  callTypes: [
    { value: 'video', label: 'Video', icon: Video },
    { value: 'phone', label: 'Phone', icon: Phone },
  ],
  noneWork: { question: 'None of these times work?', link: 'Tell us what does.' },
};

export const detailsCopy = {
  title: 'About Your Ministry',
  name: 'Full Name',
  email: 'Email',
  phone: 'Phone',
  phoneHint: 'For a phone call, give us a number to ring, with its country code.',
  ministry: 'Ministry/Organization',
  goals: 'Goals',
  goalsExample: 'What would you like to be different a year from now?',
  submit: 'Book Your Free Call',
  submitFor: (date: string, time: string) => `Book ${date} at ${time}`,
  sending: 'Booking...',
};

export const bookingToasts = {
  'no time chosen': {
    title: 'Please select date and time',
    description: 'Both date and time are required to book your call.',
    tone: 'error',
  },
  'not found': {
    title: 'We cannot find that call',
    description: 'Its booking has been erased or replaced. You are welcome to book another.',
    tone: 'error',
  },
  failed: {
    title: 'Error booking call',
    description: 'Please try again or contact us directly.',
    tone: 'error',
  },
} as const;

const stands = (date: string, time: string, zone: string) =>
  `Your call on ${date} at ${time} (${zone}) still stands.`;

/** `held` is the time of a call that an earlier try booked. */
export const slotLostToast = (held?: readonly [date: string, time: string, zone: string]) =>
  ({
    title: 'That time was just taken',
    description: held
      ? stands(...held)
      : 'Your answers are still here. Please choose another time.',
    tone: 'error',
  }) as const;

export const bookedToast = (date: string, time: string, zone: string, emailHeld?: boolean) =>
  ({
    title: 'Call Booked Successfully!',
    description: `Your call is scheduled for ${date} at ${time} (${zone}). ${
      emailHeld
        ? 'We cannot email you just now, so please keep the link on the booking page.'
        : "We'll send you a confirmation email shortly."
    }`,
    tone: 'success',
  }) as const;

export const movedToast = (date: string, time: string, zone: string) => ({
  title: 'Your call has been moved',
  description: `It is now on ${date} at ${time} (${zone}).`,
});

export const cancelledToast = {
  title: 'Your call has been cancelled',
  description: 'You are welcome to book another at any time.',
};

export const heldCopy = {
  title: 'You have already booked a call.',
  text: (date: string, time: string, zone: string) => `It is on ${date} at ${time} (${zone}).`,
  stands,
  move: 'Move that call',
  another: 'Book another',
};

export const confirmationCopy = {
  eyebrow: 'Your call is booked',
  time: (time: string) => `at ${time}`,
  callTypes: { video: `Video call, ${minutes} minutes`, phone: `Phone call, ${minutes} minutes` },
  email: (address: string) => `We'll send a confirmation to ${address}`,
  emailHeld: 'We cannot email you just now, so keep this link to your call:',
  ringUs: 'You gave us no number, so please ring us on',
  join: 'Join the video call',
  onThisDevice: (date: string, time: string, zone: string) =>
    `On this device’s clock (${zone}), that is ${date} at ${time}`,
  calendarFile: 'Add to Calendar (.ics)',
  fileName: 'strategy-call.ics',
  google: 'Add to Google Calendar',
  change: { question: 'Plans changed?', link: 'Move or cancel', noLink: 'Email us' },
  another: 'Book another call',
  event: {
    summary: (ministry?: string) =>
      ministry
        ? `Strategy call: ${ministry} and ${brand.name}`
        : `Strategy call with ${brand.name}`,
    join: (link: string) => `Join: ${link}`,
    change: (link?: string) =>
      link ? `Move or cancel: ${link}` : `To move it, email ${brand.email} or call ${brand.phone}.`,
  },
};
