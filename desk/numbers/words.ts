import type { CountedFlow, CountedStep } from '#domain/counting.ts';
import type { Numbers } from '#functions/owner/numbers.ts';

export const periods = { '7': '7 days', '30': '30 days', '90': '90 days', '365': 'A year' };

export const flowNames: Record<CountedFlow, string> = {
  'free-sample': 'Free sample',
  'book-call': 'Book a call',
  plan: 'Plan form',
  payment: 'Payment page',
  contact: 'Contact',
  hiring: 'Job application',
  sermon: 'Send a sermon',
};

/** The leads that each flow makes. */
export const leadsOfFlow: Partial<Record<CountedFlow, { form: string; words: string }>> = {
  'free-sample': { form: 'free-sample', words: 'Free sample requests' },
  'book-call': { form: 'book-call', words: 'Booked calls' },
  plan: { form: 'plan-interest', words: 'Plan enquiries' },
  contact: { form: 'contact', words: 'Messages' },
  hiring: { form: 'hiring', words: 'Job applications' },
};

const stepWords: Record<CountedStep, string> = {
  opened: 'Opened it',
  started: 'Began to type',
  video: 'Reached the video step',
  confirm: 'Reached the last step',
  'time chosen': 'Chose a time',
  sent: 'Sent it',
  finished: 'Finished',
  mistake: 'Had to correct an answer',
  'kept for later': 'Could not send it at once',
  'time taken': 'Found their time was taken',
  failed: 'Saw an error',
  'called off': 'Left before the pay page opened',
};

export const wordsFor = (flow: CountedFlow, step: CountedStep) =>
  step === 'finished' && (flow === 'plan' || flow === 'payment')
    ? 'Went to the pay page'
    : stepWords[step];

export const sourceWords: Record<Numbers['sources'][number]['kind'], string> = {
  showcase: 'Showcase',
  campaign: 'Campaign',
  site: 'Link from a site',
  direct: 'Came directly',
  unrecorded: 'Not recorded',
  other: 'All other sources',
};

export const figure = (count: number) => count.toLocaleString('en-US');

export const percent = (part: number, whole: number) =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–';

export const dayInWords = (date: string) =>
  new Date(date).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
