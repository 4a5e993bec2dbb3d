import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { bookCallAnswers, bookCallPayload } from '#domain/booking/book-call.ts';
import { contactAnswers, contactPayload } from '#domain/forms/contact.ts';
import { freeSampleAnswers, freeSamplePayload } from '#domain/forms/free-sample.ts';
import { hiringAnswers, hiringPayload } from '#domain/forms/hiring.ts';
import { planInterestAnswers, planInterestPayload } from '#domain/forms/plan-interest.ts';
import { reviewPayload } from '#domain/forms/review.ts';
import { sermonAnswers, sermonPayload } from '#domain/forms/sermon.ts';
import { fieldErrors, formNames, type Stamp } from '#domain/forms/submission.ts';
import { payloadSchemas } from '#functions/intake/forms.ts';
import { payloads } from '#tests/support/payloads.ts';

const typed = {
  name: ' Ann Lee',
  email: 'ann@Example.org',
  phone: ' ',
  ministry: 'Grace Chapel',
  videoUrl: 'video.example.org/sermon',
  confirmed: true,
  needs: '',
  message: 'Can you help us?',
  position: 'Video Editor',
  experience: 'Five years of editing.',
  testimony: 'I came to faith at college.',
  skills: '',
  portfolio: '',
  goals: 'Reach our town.',
  callType: 'video',
  selectedDate: '2027-01-11',
  selectedTimeFinnish: '10:00',
  timezone: 'America/Denver',
  date: '2027-01-03',
  notes: 'Leave out the notices.',
};

const build = {
  'free-sample': (stamp: Stamp) => freeSamplePayload(v.parse(freeSampleAnswers, typed), stamp),
  'plan-interest': (stamp: Stamp) =>
    planInterestPayload(v.parse(planInterestAnswers, typed), stamp),
  contact: (stamp: Stamp) => contactPayload(v.parse(contactAnswers, typed), stamp),
  hiring: (stamp: Stamp) => hiringPayload(v.parse(hiringAnswers, typed), stamp),
  'book-call': (stamp: Stamp) => bookCallPayload(v.parse(bookCallAnswers, typed), stamp),
  sermon: (stamp: Stamp) => sermonPayload(v.parse(sermonAnswers, typed), stamp),
  review: (stamp: Stamp) =>
    reviewPayload(
      { ministry: 'Grace Chapel', showcase: 'grace-7k2m9p4q3xwzbc', edition_id: '1a2b3c4d' },
      { pieces: ['Short 2'], message: 'Start it a line earlier.' },
      stamp,
    ),
};

const stamp = {
  id: '5f0c7d0e-7b1a-4c56-9d1e-2a6f3b8c9e41',
  timestamp: '2027-01-04T10:00:00.000Z',
  trap: '',
  url: 'https://example.org/page',
  userAgent: 'Test/1.0',
};

describe.each(formNames)('the %s payload', (form) => {
  const payload = build[form](stamp);

  test('has exactly the agreed keys and values', () => {
    const added =
      form === 'book-call' ? { startsAt: '2027-01-11T08:00:00Z', localDate: '2027-01-11' } : {};
    expect(payload).toStrictEqual({ ...payloads[form], ...added, submission_id: stamp.id });
  });

  test('carries the trap only when it is filled, and the server reads it unchanged', () => {
    const trapped = build[form]({ ...stamp, trap: 'Colorado' });
    expect(v.parse(payloadSchemas[form], trapped)).toEqual({ ...payload, trap: 'Colorado' });
  });

  test('is the one in the docs', () => {
    const docs = readFileSync(
      new URL('../../docs/developers/payloads.md', import.meta.url),
      'utf8',
    );
    const [, example = ''] =
      new RegExp(`### \`${form}\`.*?\`\`\`json(.*?)\`\`\``, 's').exec(docs) ?? [];
    expect(JSON.parse(example)).toEqual(payload);
  });
});

test("errors come one a field, in the form's order", () => {
  const errors = fieldErrors(freeSampleAnswers, {
    ...typed,
    name: '',
    email: '',
    confirmed: false,
  });
  expect(Object.entries(errors)).toEqual([
    ['name', 'Your name is required'],
    ['email', 'Your email address is required'],
    ['confirmed', 'Confirm that you want to receive the deliverables'],
  ]);
  expect(fieldErrors(freeSampleAnswers, typed)).toEqual({});
});
