import { formCopy } from './forms.ts';

export const sermonPage = {
  eyebrow: 'For our churches',
  title: 'Send us this week’s sermon',
  lead: 'A link to the raw recording is all we need.',
  formTitle: 'Your recording',
  next: {
    title: 'What happens next',
    steps: [
      'We edit it, and cut the pieces for the week.',
      'You get a page on which to watch them.',
      'You approve them, or tell us what to change.',
    ],
  },
  help: 'Trouble with the link?',
};

export const sermonForm = {
  ministry: 'Church or ministry',
  email: 'Email',
  videoUrl: 'Link to the recording',
  videoHint:
    'YouTube, Vimeo, Facebook, Google Drive or Dropbox. Set sharing so that anyone with the link can view it.',
  date: 'Date preached',
  notes: 'Notes',
  notesHint: 'A title, a moment that you want clipped, or something to leave out.',
  submit: 'Send the Sermon',
  submitting: 'Sending...',
};

export const sermonToasts = {
  incomplete: formCopy.incomplete,
  delivered: {
    title: 'We have your sermon',
    description: 'We will send you a page when the work is ready.',
  },
  failed: {
    title: 'The sermon was not sent',
    description: 'Please try again or contact us directly.',
    tone: 'error',
  },
} as const;
