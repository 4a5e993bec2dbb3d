import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oklch, wcagContrast } from 'culori';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { paletteFor } from '#theme/palette.ts';
import { colorErrors, detailErrors, pictureError, teamErrors } from '#scripts/brand/check.ts';
import { prepareLogo } from '#scripts/brand/logo.ts';
import { portrait } from '#scripts/brand/photos.ts';
import { describeCompilerError } from '#scripts/content/typescript.ts';
import { colorAt, phonePhoto, svg } from '../support/pictures.ts';
import { remove, tempFolder } from '../support/server.ts';

const colors = { dark: '#0b2a26', highlight: '#8fe3c0', accent: '#0f6b57' };
const details = {
  name: "St. Mary's Media",
  email: 'team@stmarys.example',
  phone: '+44 20 7946 0958',
  whatsapp: '1 (303) 555–0177',
  social: [{ platform: 'X', url: 'https://x.example/stmarys' }],
};

const folder = tempFolder();
mkdirSync(join(folder, 'team'));
afterAll(() => remove(folder));

function save(name: string, content: Buffer | string) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('errors keep their colour under any brand', () => {
  const other = paletteFor({ dark: 'black', highlight: 'white', accent: 'navy' });
  expect(other).toMatchObject({ night: '#000000', gold: '#ffffff', ruby: '#000080' });
  expect(other.error).toBe(paletteFor(colors).error);
});

test.each(['#0F6B57', '0f6b57', ' #0f6b57 ', 'rgb(15, 107, 87)'])('"%s" is a colour', (accent) => {
  expect([...colorErrors({ ...colors, accent })]).toEqual([]);
  expect(paletteFor({ ...colors, accent })).toEqual(paletteFor(colors));
});

test.each(['#0f6b5', 'greenish', '', '#0f6b5780'])('"%s" is not', (accent) => {
  expect([...colorErrors({ ...colors, accent })]).toEqual([
    [['colors', 'accent'], expect.stringContaining('not a solid colour')],
  ]);
});

test.each([
  ['accent', '#ff7a00', 'ruby', 'sand'],
  ['highlight', '#2244cc', 'gold', 'brightAura'],
  ['dark', '#3f7f6f', 'haze', 'brightAura'],
])('the %s %s is refused, with the nearest colour that passes', (role, typed, text, ground) => {
  const [[path, message]] = colorErrors({ ...colors, [role]: typed });
  const [, offered] = /nearest colour that passes is '(#\w{6})'/.exec(message);
  expect(path).toEqual(['colors', role]);

  const mended = { ...colors, [role]: offered };
  expect([...colorErrors(mended)].map(([[, name]]) => name)).not.toContain(role);
  expect(Math.abs(oklch(offered).h - oklch(typed).h)).toBeLessThan(3);
  const contrast = wcagContrast(paletteFor(mended)[text], paletteFor(mended)[ground]);
  expect(contrast).toBeGreaterThanOrEqual(4.5);
  expect(contrast, 'it moves no further than it must').toBeLessThan(4.8);
});

test.each([
  [{}, undefined],
  [{ name: ' ' }, 'name'],
  [{ email: 'team@stmarys' }, 'email'],
  [{ email: 'mailto:team@stmarys.example' }, 'email'],
  [{ phone: '303 555 0177' }, 'phone'],
  [{ phone: '+44 (0)20 7946 0958' }, 'phone'],
  [{ phone: '+1 303 555 0177 ext 4' }, 'phone'],
  [{ whatsapp: '0044 20 7946 0958' }, 'whatsapp'],
  [{ social: [{ platform: 'X', url: 'x.example/stmarys' }] }, 'social'],
])('details with %o are at fault in %s', (change, field) => {
  const errors = [...detailErrors({ ...details, ...change })];
  expect(errors.map(([[, name]]) => name)).toEqual(field ? [field] : []);
});

test('a third person needs a name or a role', () => {
  const errors = [...teamErrors([{}, {}, { location: 'Ohio' }, { role: 'Editor' }])];
  expect(errors.map(([path]) => path)).toEqual([['founders', 2]]);
});

test.each([
  ["',' expected.", "  name: 'St. Mary's Media',", 'double quotes'],
  ['Invalid character.', '  name: ‘Lantern’,', 'curly'],
  ['Unterminated string literal.', "  name: 'Lantern,", 'no closing quote'],
  ["',' expected.", "  lead: 'Sunday’s recording',", 'on the line above'],
  ["',' expected.", "  { name: 'Ann' role: 'Editor' },", 'missing quote, comma'],
  ["Cannot find name 'Lantern'.", '  name: Lantern,', 'put it in quotes'],
])('the compiler’s "%s" at %s is put in plain words', (error, line, words) => {
  expect(describeCompilerError(error, line)).toContain(words);
});

test('a photo is found however its name is typed, and stands upright with no location', async () => {
  const file = save('team/Jose\u0301 Name.JPG', await phonePhoto(400, 300));
  for (const typed of ['José Name.JPG', '/team/josé name.jpg', 'public\\team\\José Name.jpg']) {
    expect(await pictureError(typed, folder), typed).toBeUndefined();
  }
  const picture = await portrait(file);
  const metadata = await sharp(picture).metadata();
  expect([metadata.width, metadata.height, metadata.exif]).toEqual([450, 800, undefined]);
  for (const across of [0.1, 0.9]) {
    expect((await colorAt(picture, across, 0.1))[0]).toBeGreaterThan(180);
    expect((await colorAt(picture, across, 0.9))[2]).toBeGreaterThan(180);
  }
});

test('a picture that is missing or unreadable is named', async () => {
  save('team/IMG_1.HEIC', 'not a picture');
  expect(await pictureError('IMG_1', folder)).toContain('There is no file "IMG_1"');
  expect(await pictureError('IMG_1.heic', folder)).toContain('IMG_1.HEIC cannot be read');
});

test('a logo loses its margins, and a wide one stands for the name', async () => {
  const bar = '<rect x="50" y="120" width="200" height="40" fill="white"/>';
  const logo = await prepareLogo(save('wide.svg', svg(300, 300, bar)));
  expect(logo.width / logo.height).toBeCloseTo(5);
  expect(logo.holdsName).toBe(true);
});

test('a black logo is set on a light ground', async () => {
  const logo = await prepareLogo(
    save('black.svg', svg(99, 99, '<circle cx="50" cy="50" r="30"/>')),
  );
  expect(logo.holdsName).toBe(false);
  expect(await colorAt(logo.picture, 0.5, 0.5)).toEqual([0, 0, 0]);
  expect(Math.min(...(await colorAt(logo.picture, 0.5, 0.03)))).toBeGreaterThan(230);
});
