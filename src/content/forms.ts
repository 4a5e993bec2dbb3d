import { cannotTell } from './cannot-tell.ts';

/** Words that every form shares. */
export const formCopy = {
  optional: '(optional)',
  incomplete: { title: 'Please fill in all required fields', tone: 'error' },
  trap: 'Leave this field empty',
  answersKept: 'Your answers are still here.',
  unreachable: 'We could not reach our server.',
  noReply: `${cannotTell('this')}. It is safe to send it again.`,
  toasts: {
    'still sending': {
      title: 'Still sending…',
      description: 'We will tell you here when it has arrived.',
      tone: 'pending',
    },
    'outcome unknown': {
      title: 'No answer yet',
      description: `${cannotTell('this')}, so we are checking…`,
      tone: 'pending',
    },
  },
  partUsed: 'We will use',
  reachUs: { lead: 'You can also email', or: 'or call' },
  needsScripts: 'This form needs JavaScript, which is switched off in your browser.',
  privacy: { lead: 'We use your answers only for what you ask here.', link: 'Privacy' },
} as const;
