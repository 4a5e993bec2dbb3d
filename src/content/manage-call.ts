// The page behind a call's link.
import { cannotTell } from './cannot-tell.ts';

export const manageCallPage = {
  eyebrow: 'Your booking',
  title: 'Your Strategy Session',
  lead: 'Plans change. Move your call, or cancel it.',
};

export const manageCopy = {
  finding: { eyebrow: 'One moment', title: 'Finding your call…' },
  needsScripts: 'This page needs JavaScript, which is switched off in your browser.',
  move: 'Move This Call',
  cancel: 'Cancel This Call',
  keep: 'Keep This Call',
  question: {
    title: 'Cancel this call?',
    text: 'Its time will be offered to others. This cannot be undone.',
    yes: 'Yes, Cancel It',
    sending: 'Cancelling...',
  },
  picker: {
    eyebrow: 'Move your call',
    title: 'Choose a new time',
    current: (date: string, time: string, zone: string) =>
      `Until you confirm, your call stays on ${date} at ${time} (${zone}).`,
    submit: 'Move Your Call',
    submitFor: (date: string, time: string) => `Move to ${date} at ${time}`,
    sending: 'Moving...',
    keep: 'Keep the Current Time',
  },
  notChanged: 'Your change was not made.',
  tryAgain: 'Try Again',
  book: 'Book a New Call',
  contact: 'Contact Us',
};

const useEmail = 'Open the link in your confirmation email again, or copy the whole of it.';

/** Why there is nothing to move. `when` is the call's date, time and zone. */
export const noCallCopy = {
  incomplete: {
    eyebrow: 'Link incomplete',
    title: 'This link is missing its ending',
    text: () => `Each call has a link of its own. ${useEmail}`,
  },
  unknown: {
    eyebrow: 'Link not recognized',
    title: 'We cannot find that call',
    text: () => `The link may be mistyped, or the booking erased. ${useEmail}`,
  },
  cancelled: {
    eyebrow: 'Cancelled',
    title: 'This call is cancelled',
    text: (when: string) =>
      `It was for ${when}. If it is still in your calendar, you can delete it.`,
  },
  past: {
    eyebrow: 'Past call',
    title: 'This call’s time has passed',
    text: (when: string) => `It was for ${when}, so it can no longer be moved or cancelled.`,
  },
  unreachable: {
    eyebrow: 'No connection',
    title: 'We cannot reach our server',
    text: () => 'Nothing has been changed. Check your connection and try again.',
  },
  unconfirmed: {
    eyebrow: 'No connection',
    title: cannotTell('your change'),
    text: () => 'Check your connection and try again, to see how your call stands.',
  },
};

export const whenCopy = (date: string, time: string, zone: string) =>
  `${date} at ${time} (${zone})`;

/** Follows the news of a move or a cancellation whose email the server held back. */
export const noEmailCopy = 'We cannot email you just now, so please update your calendar yourself.';

export const manageToasts = {
  'slot lost': {
    title: 'That time was just taken',
    description: 'Your call keeps its time. Please choose another.',
    tone: 'error',
  },
  overtaken: {
    title: 'This call was changed elsewhere',
    description: 'Your change was not made. Please check how the call stands now.',
    tone: 'error',
  },
  unchanged: {
    title: 'Your call was not changed',
    description: 'Please try again or contact us directly.',
    tone: 'error',
  },
  unconfirmed: {
    title: cannotTell('your change'),
    description: 'Open your call’s link again to see how your call stands.',
    tone: 'error',
  },
} as const;
