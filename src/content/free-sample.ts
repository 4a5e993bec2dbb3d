import { freeSampleTerms } from '#domain/plan.ts';
import { replyTime } from './claims.ts';
import { cannotTell } from './cannot-tell.ts';

export const wizardCopy = {
  title: 'Your free sample edit',
  steps: { details: 'About you', video: 'Your sermon', confirm: 'What you get' },
  progress: (step: number, of: number) => `Step ${step} of ${of}`,
  name: 'Name',
  email: 'Email',
  ministry: 'Church or ministry',
  videoIntro: 'Pick a sermon you would like more people to hear. A raw recording is fine.',
  videoUrl: 'Link to your video',
  videoHint:
    'YouTube, Vimeo, Facebook, Google Drive or Dropbox. For Drive or Dropbox, set sharing so that anyone with the link can view it.',
  confirmIntro: (email: string) =>
    `Within ${freeSampleTerms.deliveryDays} days we will send these to ${email}:`,
  confirmed: 'I confirm I want to receive all these deliverables for free',
  previous: 'Previous',
  next: 'Next',
  submit: 'Submit Request',
  submitting: 'Submitting...',
  unsaved: `${cannotTell('this')}, and this browser will not let us save your request.`,
};

export const freeSamplePage = {
  eyebrow: 'No card needed',
  title: wizardCopy.title,
  lead: wizardCopy.videoIntro,
  formTitle: 'Tell us where to find it',
  included: `Within ${freeSampleTerms.deliveryDays} days you get`,
  help: 'Rather ask a person?',
};

export const wizardToasts = {
  incomplete: {
    title: 'Please complete all required fields',
    description: 'Make sure to confirm you want to receive the deliverables.',
    tone: 'error',
  },
  delivered: {
    title: 'Free Video Edit Request Submitted! 🎉',
    description: `We've received your video and will start processing within ${freeSampleTerms.deliveryDays} days.`,
  },
  'saved for later': {
    title: 'Request Submitted! 🎉',
    description: `We've received your request and will contact you ${replyTime}.`,
  },
} as const;
