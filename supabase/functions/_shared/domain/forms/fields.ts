import * as v from 'valibot';
import {
  isLocalFile,
  linksIn,
  normalizeEmail,
  normalizeLine,
  normalizeLink,
  normalizeText,
  webAddress,
} from './typed-text.ts';

const limits = { line: 200, email: 254, link: 2000, longText: 10_000 };

function text(normalize: (typed: string) => string, limit: number) {
  // Text far beyond its limit is refused unread, as normalising it can take seconds.
  const unreadableLength = 4 * Math.max(limit, limits.link);
  return v.pipe(
    v.string('This answer must be text'),
    v.transform((typed) => (typed.length > unreadableLength ? typed : normalize(typed))),
    v.check(
      (answer) => [...answer].length <= limit,
      `Shorten this to ${String(limit).replace(/\B(?=\d{3}$)/, ',')} characters or fewer`,
    ),
  );
}

const required = (label: string) => v.nonEmpty<string, string>(`${label} is required`);

/** A required one-line answer. `label` names it in the message: "Your name is required". */
export const line = (label: string) => v.pipe(text(normalizeLine, limits.line), required(label));

export const optionalLine = () => v.optional(text(normalizeLine, limits.line), '');

export const longText = (label: string) =>
  v.pipe(text(normalizeText, limits.longText), required(label));

export const optionalLongText = () => v.optional(text(normalizeText, limits.longText), '');

export const personName = line('Your name');

export const ministry = line('Your church or ministry name');

/** Kept as written: a person dials it, and no pattern fits every country and extension. */
export const phone = optionalLine();

const emailPattern =
  /^(?!\.)(?!.*\.[.@])[^\s@<>()[\],;:"\\]+@([\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.)+\p{L}[\p{L}\p{M}\p{N}-]+$/u;

export const email = v.pipe(
  text(normalizeEmail, limits.email),
  required('Your email address'),
  v.check((address) => !/@[^@]*[\s,;][^@]*@/.test(address), 'Enter just one email address'),
  v.regex(emailPattern, 'Enter an email address like name@example.org'),
);

export const link = v.pipe(
  text(normalizeLink, limits.link),
  required('A link to your video'),
  v.check(
    (answer) => !isLocalFile(answer),
    'That file is on your computer. Upload it to YouTube, Google Drive or Dropbox first, then paste its link here',
  ),
  v.check((answer) => linksIn(answer).length < 2, 'Paste just one link'),
  v.check(
    (answer) => webAddress(answer) === answer,
    'Paste a web link to your video, like https://youtu.be/…',
  ),
);
