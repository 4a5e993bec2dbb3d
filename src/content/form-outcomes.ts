// The pages on which a browser with no scripts lands after it has posted a form.
import type { NativeField, NativeForm, Trouble } from '#domain/forms/native.ts';
import { freeSampleTerms } from '#domain/plan.ts';
import { replyTime } from './claims.ts';
import { cannotTell } from './cannot-tell.ts';

export type Outcome = { eyebrow: string; title: string; description: string; isSent?: boolean };

const sent: Record<NativeForm, [title: string, text: string]> = {
  'free-sample': [
    'We have your request',
    `We will send your sample within ${freeSampleTerms.deliveryDays} days.`,
  ],
  contact: ['We have your message', `We will get back to you ${replyTime}.`],
  hiring: ['We have your application', 'Thank you for your interest. We will be in touch.'],
  sermon: ['We have your sermon', 'We will send you a page when the work is ready.'],
};

const shortLine = 'It can hold 200 characters at most.';
const longText = 'It can hold 10,000 characters at most.';
const needed = (limit: string) => `It must not be blank. ${limit}`;

const fields: Record<NativeField, [name: string, rule: string]> = {
  name: ['your name', needed(shortLine)],
  email: ['your email address', 'Give one address, like name@example.org.'],
  phone: ['your phone number', shortLine],
  ministry: ['your church’s name', needed(shortLine)],
  subject: ['the subject', shortLine],
  message: ['your message', needed(longText)],
  position: ['the position', needed(shortLine)],
  experience: ['your experience', needed(longText)],
  testimony: ['your testimony', needed(longText)],
  skills: ['your skills', longText],
  portfolio: ['your work samples', longText],
  videoUrl: [
    'the link to your video',
    'Paste one web link, from YouTube, Drive or the like. A file on your computer must be uploaded first.',
  ],
  date: ['the date', shortLine],
  notes: ['your notes', longText],
  confirmed: ['the box at the end', 'Tick it to confirm that you want the sample.'],
};

const troubles: Record<Trouble, [title: string, text: string]> = {
  'too-long': ['Your answers are too long', 'Please shorten the longest.'],
  'too-many': ['Please wait a few minutes', 'Too many forms have come from your network.'],
  failed: ['We could not take your form', 'The fault is ours, so please try again.'],
  unknown: [cannotTell('your form'), 'It is safe to send it again.'],
};

const goBack = 'Press your browser’s Back button, and your answers will still be there.';

const pagesFor = (
  texts: Record<string, [string, string]>,
  page: (name: string, one: string, other: string) => Outcome,
) =>
  Object.entries(texts).map(
    ([name, [one, other]]) => [name.toLowerCase(), page(name, one, other)] as const,
  );

/** By the last part of each one's address. */
export const formOutcomes = new Map([
  ...pagesFor(sent, (_, title, description) => ({
    eyebrow: 'Sent',
    title,
    description,
    isSent: true,
  })),
  ...pagesFor(fields, (_, field, rule) => ({
    eyebrow: 'Not sent yet',
    title: `Please check ${field}`,
    description: `${rule} ${goBack}`,
  })),
  ...pagesFor(troubles, (name, title, text) => ({
    eyebrow: name === 'unknown' ? 'No answer' : 'Not sent yet',
    title,
    description: `${text} ${goBack}`,
  })),
]);
