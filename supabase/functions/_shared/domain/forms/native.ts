// A browser with no scripts posts a form itself, and `intake` then sends it to the page of the
// outcome: the form's name if its lead is stored, or else the field to mend or a `Trouble`.
import type * as v from 'valibot';
import type { contactAnswers } from './contact.ts';
import type { freeSampleAnswers } from './free-sample.ts';
import type { hiringAnswers } from './hiring.ts';
import type { sermonAnswers } from './sermon.ts';

type Schemas = {
  'free-sample': typeof freeSampleAnswers;
  contact: typeof contactAnswers;
  hiring: typeof hiringAnswers;
  sermon: typeof sermonAnswers;
};

export type NativeForm = keyof Schemas;

export type NativeField = { [Form in NativeForm]: keyof v.InferInput<Schemas[Form]> }[NativeForm];

export type Trouble = 'too-long' | 'too-many' | 'failed' | 'unknown';

/** A host may change the letter case of an address, so each is in small letters. */
export const outcomePath = (outcome: string) => `/form/${outcome.toLowerCase()}`;
