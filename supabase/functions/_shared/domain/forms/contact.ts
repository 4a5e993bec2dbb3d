import * as v from 'valibot';
import { email, longText, optionalLine, personName, phone } from './fields.ts';
import { stamped, type Stamp } from './submission.ts';

export const contactAnswers = v.object({
  name: personName,
  phone,
  email,
  subject: optionalLine(),
  message: longText('A message'),
});

export function contactPayload(
  { subject, ...answers }: v.InferOutput<typeof contactAnswers>,
  stamp: Stamp,
) {
  return { ...answers, ...(subject && { subject }), source: 'contact_form', ...stamped(stamp) };
}
