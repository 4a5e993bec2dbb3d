// A request is reported as failed only when nothing can have been stored. Otherwise the answer is a
// 504, which tells the page to find out by sending again.
import { DatabaseRefused, DatabaseUnreachable } from '../database.ts';
import { HttpError } from './http-error.ts';

export class OutcomeUnknown extends Error {}

/** Handles the error of a write, whose connection can be cut between the commit and the reply. */
export function duringWrite(error: Error): never {
  const mayHaveCommitted =
    error instanceof DatabaseUnreachable && !(error instanceof DatabaseRefused);
  throw mayHaveCommitted ? new OutcomeUnknown(error.message) : error;
}

/** Handles the error of a read that follows a committed write. */
export function afterWrite(error: Error): never {
  throw error instanceof HttpError ? error : new OutcomeUnknown(error.message);
}
