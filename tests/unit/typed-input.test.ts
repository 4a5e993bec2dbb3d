import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { email, link, longText, personName, phone } from '#domain/forms/fields.ts';
import { asTyped } from '#domain/forms/submission.ts';
import { payloadSchemas } from '#functions/intake/forms.ts';
import { payloads } from '#tests/support/payloads.ts';
import cases from '#tests/cases/typed-input.json';

const fields = { email, videoUrl: link, phone, name: personName, message: longText('A message') };
type Field = keyof typeof fields;

const refusals: Record<string, RegExp> = {
  'asks for an address like name@example.org': /address like name@example\.org/,
  'asks for one address': /one email address/,
  'asks for a link': /link/,
  'asks for a web link': /web link/,
  'says that a file on their computer must be uploaded somewhere first': /your computer.*Upload/,
  'says that it is required': /required/,
};

function read(field: Field, typed: string) {
  const result = v.safeParse(fields[field], typed, { abortPipeEarly: true });
  return result.success ? { means: result.output } : { refused: result.issues[0].message };
}

describe.each(Object.keys(fields) as Field[])('%s', (field) => {
  test.each<{ typed: string; means?: string; refused?: string }>(cases[field])(
    'reads $typed',
    ({ typed, means, refused }) => {
      expect(read(field, typed)).toEqual(
        refused ? { refused: expect.stringMatching(refusals[refused] ?? refused) } : { means },
      );
    },
  );

  test('reads its own result unchanged, with nothing that Postgres refuses', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 2 }),
      fc.constantFrom(
        '\0',
        '\ud83d',
        '\u200b',
        '\u0308',
        ' ',
        '\r\n',
        '.',
        '<',
        '>',
        '/',
        '?',
        '(',
        ')',
        '”',
      ),
    );
    const noise = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
    const core = fc.constantFrom('a@Example.org', 'https://example.org/a', 'example.org', 'Ann');
    fc.assert(
      fc.property(noise, core, noise, (...parts) => {
        const { means } = read(field, parts.join(''));
        if (means === undefined) return;
        expect(read(field, means)).toEqual({ means });
        expect(means.isWellFormed() && !means.includes('\0')).toBe(true);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test.each<[Field, string, string]>([
  ['email', 'office@example.org <office@example.org>', 'office@example.org'],
  ['email', 'mailto:office@example.org?subject=Hello', 'office@example.org'],
  ['email', 'pastori@Hyvä.example', 'pastori@hyvä.example'],
  ['videoUrl', 'It is here (https://example.org/live/12).', 'https://example.org/live/12'],
  ['videoUrl', 'https://example.org/Easter Sunday.mp4', 'https://example.org/Easter%20Sunday.mp4'],
  [
    'videoUrl',
    'See https://example.org/My Talk.mov from 12:00',
    'https://example.org/My%20Talk.mov',
  ],
  ['videoUrl', 'www.example.org/watch', 'https://www.example.org/watch'],
  ['videoUrl', 'vimeo.com/123456 password amen', 'https://vimeo.com/123456'],
  ['videoUrl', 'At St.Mary (youtu.be/A_b-).', 'https://youtu.be/A_b-'],
  ['videoUrl', 'https://vimeo.com/1, see also example.org/us', 'https://vimeo.com/1'],
  ['videoUrl', 'https://vimeo.com/123456.', 'https://vimeo.com/123456'],
  ['videoUrl', 'vimeo.com/123456!', 'https://vimeo.com/123456'],
  ['videoUrl', '“https://vimeo.com/123456”', 'https://vimeo.com/123456'],
  ['videoUrl', '‘vimeo.com/123456’.', 'https://vimeo.com/123456'],
  ['videoUrl', '“example.org”', 'https://example.org/'],
  ['videoUrl', 'https://example.org/Easter_(2026)', 'https://example.org/Easter_(2026)'],
  ['videoUrl', '(https://example.org/Easter_(2026)).', 'https://example.org/Easter_(2026)'],
  [
    'videoUrl',
    'https://example.org/God’s Love.mp4',
    'https://example.org/God%E2%80%99s%20Love.mp4',
  ],
  ['videoUrl', 'example.org/My Talk.mp4', 'https://example.org/My%20Talk.mp4'],
  ['videoUrl', 'example.org/sermon.docx', 'https://example.org/sermon.docx'],
  ['name', 'Grace\r\nBcc: someone', 'Grace Bcc: someone'],
])('%s %j means %j', (field, typed, means) => {
  expect(read(field, typed)).toEqual({ means });
});

test.each<[Field, string, RegExp]>([
  ['email', 'Ann <a@example.org>, Bo <b@example.org>', /one email address/],
  ['videoUrl', 'sermon.mp4', /your computer/],
  ['videoUrl', 'sermon.docx', /your computer/],
  ['videoUrl', '“Easter Notes.PDF”', /your computer/],
  ['videoUrl', 'sermon.mp4.', /your computer/],
  ['videoUrl', 'vimeo.com/1 and vimeo.com/2', /one link/],
  ['videoUrl', '/Users/ann/Movies/sermon.mov', /your computer/],
  ['videoUrl', 'pastor@example.org', /web link/],
  ['videoUrl', '12.25', /web link/],
  ['videoUrl', 'https://example.org/1 https://example.org/2', /one link/],
])('%s %j is refused', (field, typed, message) => {
  expect(read(field, typed).refused).toMatch(message);
});

test.each<[Field, number, string]>([
  ['name', 200, ''],
  ['email', 254, '@example.org'],
  ['message', 10_000, '🙏'],
])('%s holds %i characters and refuses one more', (field, limit, ending) => {
  const longest = 'a'.repeat(limit - [...ending].length) + ending;
  expect(read(field, longest)).toEqual({ means: longest });
  expect(read(field, `a${longest}`).refused).toContain(limit.toLocaleString('en-US'));
});

test('a link holds 2,000 characters and refuses one more', () => {
  const longest = 'https://example.org/'.padEnd(2000, 'a');
  expect(read('videoUrl', longest)).toEqual({ means: longest });
  expect(read('videoUrl', `${longest}a`).refused).toContain('2,000');
});

test.each([
  ['videoUrl', 'https://vimeo.com/123456 password: grace'],
  ['videoUrl', 'Watch our service https://video.example.org/live/12'],
  ['videoUrl', 'vimeo.com/123456 password amen'],
  ['videoUrl', `https://example.org/1 ${'from the second hymn on '.repeat(300)}please`],
  ['email', 'Church Office <office@example.org>'],
])('only part of the %s is used, so the whole text goes too (%#)', (field, typed) => {
  const added = asTyped({ name: 'A', confirmed: true, [field]: typed });
  expect(added).toEqual({ as_typed: { [field]: typed } });
  expect(
    v.parse(payloadSchemas['free-sample'], { ...payloads['free-sample'], ...added }),
  ).toMatchObject(added);
});

test.each([
  ['videoUrl', 'video.example.org/sermon?id=7'],
  ['videoUrl', '(https://example.org/live/12).'],
  ['videoUrl', 'https://files.example.org/s/x/My Sermon.mp4?dl=0'],
  ['email', ' Pastor@Example.ORG.'],
  ['email', 'ｉｎｆｏ＠ｅｘａｍｐｌｅ．ｏｒｇ'],
])('all of the %s %j is used, so nothing is added', (field, typed) => {
  expect(asTyped({ [field]: typed })).toEqual({});
});
