import { parse } from 'culori';
import * as v from 'valibot';
import { brand, colors as brandColors, logo } from '#content/brand.ts';
import { founders } from '#content/team.ts';
import type { BrandColors } from '#theme/palette.ts';
import { outline, type ContentError } from '#scripts/content/errors.ts';
import { nearestReadable, neededContrast, worstContrast } from './contrast.ts';
import { findPicture, isOnTheWeb, openPicture } from './files.ts';

/** The path to a value in its file, and what is wrong with it. */
type FieldError = [path: [string, ...(string | number)[]], message: string];

export function* colorErrors(typed: BrandColors): Generator<FieldError> {
  const colors = { ...typed };
  // The dark colour is settled first, since the highlight is read against it.
  for (const role of ['dark', 'highlight', 'accent'] as const) {
    const color = parse(colors[role].trim());
    if (!color || (color.alpha ?? 1) < 1) {
      yield [['colors', role], "This is not a solid colour. Write it like '#1f6f5c'."];
      continue;
    }
    const contrast = worstContrast(role, colors);
    if (contrast >= neededContrast) continue;
    colors[role] = nearestReadable(role, colors) ?? colors[role];
    yield [
      ['colors', role],
      `With this ${role} colour some text is hard to read: its contrast is ${Math.floor(contrast * 10) / 10}, and ${neededContrast} is needed. The nearest colour that passes is '${colors[role]}'.`,
    ];
  }
}

/** A link dials only the digits, so they must be the whole international number and no more. */
const isDialable = (number: string) =>
  /^(\+[1-9]\d{6,14}|[1-9]\d{10,14})$/.test(number.replaceAll(/[\s().\p{Pd}\p{Cf}]/gu, '')) &&
  !number.includes('(0)');

export function* detailErrors(details: typeof brand): Generator<FieldError> {
  if (!details.name.trim()) yield [['brand', 'name'], 'The agency needs a name.'];
  if (!v.is(v.pipe(v.string(), v.rfcEmail()), details.email) || !/@.+\./.test(details.email)) {
    yield [['brand', 'email'], "Write one email address, like 'hello@example.org'."];
  }
  for (const field of ['phone', 'whatsapp'] as const) {
    if (isDialable(details[field])) continue;
    yield [
      ['brand', field],
      "Write the number with its country code and nothing else, like '+1 303 555 0177'.",
    ];
  }
  for (const [index, { url }] of details.social.entries()) {
    if (/^https?:\/\//i.test(url) && URL.canParse(url)) continue;
    yield [['brand', 'social', index, 'url'], 'Write the whole address, starting with https://.'];
  }
}

export function* teamErrors(people: typeof founders): Generator<FieldError> {
  for (const [index, person] of people.entries()) {
    // The first two have stock roles.
    if (index < 2 || person.name || person.role) continue;
    yield [['founders', index], 'This person needs a name or a role.'];
  }
}

export async function pictureError(typed: string, folder = 'public') {
  const file = findPicture(typed, folder);
  if (!file) {
    return `There is no file "${typed}" in ${folder} or ${folder}/team. Put it there, and give its whole name, with the .jpg or .png.`;
  }
  try {
    await openPicture(file).resize(8).toBuffer();
    return undefined;
  } catch {
    return `${file} cannot be read as a picture. Save it as a JPEG or PNG: an iPhone's HEIC and a PDF do not work.`;
  }
}

/** What TypeScript cannot see: values that would give a dead link, no picture or unreadable text. */
export async function brandErrors(): Promise<ContentError[]> {
  async function pictureErrors(path: FieldError[0], typed?: string): Promise<FieldError[]> {
    const message = typed && (await pictureError(typed));
    return message ? [[path, message]] : [];
  }
  const photos = founders.map(({ photo }, index) =>
    photo && isOnTheWeb(photo) ? [] : pictureErrors(['founders', index, 'photo'], photo),
  );
  return [
    ...withLines('src/content/brand.ts', [
      ...colorErrors(brandColors),
      ...detailErrors(brand),
      ...(await pictureErrors(['logo'], logo)),
    ]),
    ...withLines('src/content/team.ts', [
      ...teamErrors(founders),
      ...(await Promise.all(photos)).flat(),
    ]),
  ];
}

function withLines(file: string, errors: FieldError[]) {
  const { find, lineOf } = outline(file);
  return errors
    .map(([path, message]) => ({ file, line: lineOf(find(...path)), message }))
    .toSorted((a, b) => a.line - b.line);
}
