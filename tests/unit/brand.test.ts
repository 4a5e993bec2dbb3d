import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oklch, wcagContrast } from 'culori';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { paletteFor } from '#theme/palette.ts';
import { colorErrors } from '#scripts/brand/contrast.ts';
import { prepareLogo } from '#scripts/brand/logo.ts';
import { smallCopy } from '#scripts/media/pictures.ts';
import { colorAt, phonePhoto, svg } from '../support/pictures.ts';
import { remove, tempFolder } from '../support/server.ts';

const colors = { dark: '#0b2a26', highlight: '#8fe3c0', accent: '#0f6b57' };

const folder = tempFolder();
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
    ['accent', expect.stringContaining('not a solid colour')],
  ]);
});

test.each([
  ['accent', '#ff7a00', 'ruby', 'sand'],
  ['highlight', '#2244cc', 'gold', 'brightAura'],
  ['dark', '#3f7f6f', 'haze', 'brightAura'],
])('the %s %s is refused, with the nearest colour that passes', (role, typed, text, ground) => {
  const [[path, message]] = colorErrors({ ...colors, [role]: typed });
  const [, offered] = /nearest that passes is "\w+: (#\w{6})"/.exec(message);
  expect(path).toBe(role);

  const mended = { ...colors, [role]: offered };
  expect([...colorErrors(mended)].map(([name]) => name)).not.toContain(role);
  expect(Math.abs(oklch(offered).h - oklch(typed).h)).toBeLessThan(3);
  const contrast = wcagContrast(paletteFor(mended)[text], paletteFor(mended)[ground]);
  expect(contrast).toBeGreaterThanOrEqual(4.5);
  expect(contrast, 'it moves no further than it must').toBeLessThan(4.8);
});

test('a portrait stands upright, with no location', async () => {
  const picture = await smallCopy(save('Name.JPG', await phonePhoto(400, 300)), 'portrait');
  const metadata = await sharp(picture).metadata();
  expect([metadata.width, metadata.height, metadata.exif]).toEqual([450, 800, undefined]);
  for (const across of [0.1, 0.9]) {
    expect((await colorAt(picture, across, 0.1))[0]).toBeGreaterThan(180);
    expect((await colorAt(picture, across, 0.9))[2]).toBeGreaterThan(180);
  }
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
