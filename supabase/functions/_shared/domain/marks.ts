import { longText } from './forms/fields.ts';

/** The marks that the owner gives a lead. */
export const statuses = ['new', 'answered', 'won', 'lost', 'spam'] as const;

export type Status = (typeof statuses)[number];

export const noteText = longText('A note');
