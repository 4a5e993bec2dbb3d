import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import { issuesByField } from '../../domain/forms/submission.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';

/** A handler throws this to answer with an error status and `{error, ...details}`. */
export class HttpError extends Error {
  readonly status: ContentfulStatusCode;
  readonly details: { fields?: Record<string, string>; retryAfter?: number } & Record<
    string,
    unknown
  >;

  constructor(status: ContentfulStatusCode, message: string, details: HttpError['details'] = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

export const invalid = (fields: Record<string, string>) =>
  new HttpError(422, 'Some answers need another look.', { fields });

export function parse<Schema extends v.GenericSchema>(schema: Schema, value: unknown) {
  const result = v.safeParse(schema, value, { abortPipeEarly: true });
  if (!result.success) throw invalid(issuesByField(result.issues));
  return result.output;
}

const notSetUp = (name: string) =>
  new HttpError(503, `This is not set up yet: ${name} is missing or malformed.`);

export function requireSetting<Name extends keyof Settings>(
  { settings }: Pick<Services, 'settings'>,
  name: Name,
) {
  const value = settings[name];
  if (value === undefined) throw notSetUp(name);
  return value;
}

export function requireDatabase({ database }: Services) {
  if (!database) throw notSetUp('DATABASE_URL');
  return database;
}
