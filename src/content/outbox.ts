import { cannotTell } from './cannot-tell.ts';

export const outboxCopy = {
  sending: 'Saved on this device, still sending…',
  stalled: (what: string) => `${cannotTell(what)}.`,
  several: (count: number) => `the ${count} requests from this device`,
  tryNow: 'Try now',
  trying: 'Trying…',
  email: 'Email it instead',
  discard: 'Discard',
  discarded: (what: string) => `This device has stopped trying. ${cannotTell(what)}.`,
  undo: 'Undo',
  tooLong: '(too long for this draft: please paste it here)',
};

const person = { name: 'Name', email: 'Email' };

/**
 * What a request is called by the visitor who made it, and on a later visit. `subject` and `labels`
 * make the email that can be sent instead.
 */
export const requestWords = {
  'free-sample': {
    own: 'your free sample request',
    earlier: 'a free sample request from this device',
    arrived: 'The free sample request has reached us',
    subject: 'Free sample edit request',
    labels: { ...person, ministry_name: 'Church or ministry', videoUrl: 'Link to the video' },
  },
  contact: {
    own: 'your message',
    earlier: 'a message from this device',
    arrived: 'The message has reached us',
    subject: 'A message',
    labels: { ...person, phone: 'Phone', subject: 'Subject', message: 'Message' },
  },
  hiring: {
    own: 'your application',
    earlier: 'an application from this device',
    arrived: 'The application has reached us',
    subject: 'Job application',
    labels: {
      ...person,
      phone: 'Phone',
      position: 'Position',
      experience: 'Experience',
      testimony: 'Testimony',
      skills: 'Skills',
      portfolio: 'Work samples',
    },
  },
  sermon: {
    own: 'your sermon',
    earlier: 'a sermon from this device',
    arrived: 'The sermon has reached us',
    subject: 'A sermon to edit',
    labels: {
      ministry: 'Church or ministry',
      email: 'Email',
      videoUrl: 'Link to the recording',
      date: 'Date',
      notes: 'Notes',
    },
  },
  review: {
    own: 'your answer',
    earlier: 'an answer from this device',
    arrived: 'The answer has reached us',
    subject: 'Our answer on the work',
    labels: {
      ministry: 'Church or ministry',
      event: 'Answer',
      pieces: 'Pieces',
      message: 'What to change',
    },
  },
  'book-call': {
    own: 'your booking',
    earlier: 'a booking from this device',
    subject: 'Booking a call',
    labels: {
      ...person,
      phone: 'Phone',
      ministry: 'Church or ministry',
      localDate: 'Date',
      selectedTime: 'Time',
      timezone: 'Time zone',
      goals: 'Goals',
    },
  },
};

/** What became of a booking that had no reply. */
export const followUpToasts = {
  booked: (date: string, time: string, zone: string, emailHeld?: boolean) => ({
    title: 'The call is booked',
    description: `The call asked for on this device is on ${date} at ${time} (${zone}).${
      emailHeld ? ' We cannot email you just now, so please note the time.' : ''
    }`,
  }),
  cancelled: {
    title: 'The call has been cancelled',
    description: 'The call asked for on this device was booked, and has since been cancelled.',
    tone: 'error',
  },
  notBooked: {
    title: 'The call was not booked',
    description: 'We have no call for the request made on this device. Please book again.',
    tone: 'error',
  },
  unknown: {
    title: cannotTell('a booking from this device'),
    description: 'If no confirmation email has come, please contact us.',
    tone: 'error',
  },
} as const;
