import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { colorAt, phonePhoto, svg } from '#tests/support/pictures.ts';
import { paletteFor } from '#theme/palette.ts';
import { outline } from '#scripts/content/errors.ts';
import { routes } from '../e2e/routes.ts';
import { checkoutCopy } from './checkout-copy.ts';

const colors = { dark: '#0b2a26', highlight: '#8fe3c0', accent: '#0f6b57' };
const roles = ['Director', 'Editor', 'Designer', 'Writer', 'Producer'];
const second = {
  logo: 'Our Logo.PNG',
  colors,
  brand: {
    name: "St. Mary's Media",
    email: 'team@stmarys.example',
    phone: '+44 20 7946 0958',
    whatsapp: '+44 7700 900123',
    social: [{ platform: 'Vimeo', url: 'https://vimeo.example/stmarys' }],
  },
  founders: roles.map((role, index) => ({
    name: `Test ${role}`,
    role,
    description: `What the ${role} does all week.`,
    photo: index === 0 ? 'Photo Name.JPG' : undefined,
  })),
};

const kept = Object.values(paletteFor(colors));
const firstColors = Object.values(
  paletteFor({ dark: '#120f26', highlight: '#f2bb4b', accent: '#a82a4a' }),
).filter((hex) => !kept.includes(hex));
const channels = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')];

// Keys in the browser's storage start with `clerestory:` whatever the brand, and no visitor sees them.
const firstBrand = new RegExp(
  [
    'clerestory(?!:)',
    'hello@example\\.com',
    '202.?555.?0142',
    'www\\.(youtube|instagram|facebook|tiktok)\\.com/["`]',
    'M17 24v20l16-10z',
    ...firstColors.flatMap((hex) => [`(#|%23)${hex.slice(1)}`, channels(hex).join('[, ]+')]),
  ].join('|'),
  'gi',
);

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name}`)
    .filter((file) => statSync(file).isFile());

const tracesIn = (folder: string) =>
  filesIn(folder)
    .filter((file) => !/\.(mp4|jpg|png|webp|ico|woff2)$/i.test(file))
    .flatMap((file) =>
      [...new Set(readFileSync(file, 'utf8').match(firstBrand))].map((text) => `${file}: ${text}`),
    );

async function shareOf(hex: string, picture: string) {
  const pixels = await sharp(picture).removeAlpha().raw().toBuffer();
  const wanted = channels(hex);
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    if (wanted.every((value, channel) => Math.abs(pixels[at + channel] - value) < 6)) count += 3;
  }
  return count / pixels.length;
}

test('a second brand builds, and keeps no trace of the first', { timeout: 600_000 }, async () => {
  const site = checkoutCopy();
  for (const [name, value] of Object.entries(second)) {
    const file = `src/content/${name === 'founders' ? 'team' : 'brand'}.ts`;
    const source = site.read(file);
    const { start, end } = outline(site.at(file)).find(name);
    site.write(file, source.slice(0, start) + JSON.stringify(value) + source.slice(end));
  }
  const photo = await phonePhoto();
  expect(photo.length).toBeGreaterThan(4_000_000);
  site.write('public/team/Photo Name.JPG', photo);
  const disc = svg(900, 900, '<circle cx="450" cy="450" r="300" fill="#ff00ff"/>');
  site.write('public/Our Logo.PNG', await sharp(disc).png().toBuffer());

  site.edit('supabase/functions/_shared/domain/plan.ts', /(?<=dollarsPerMonth = )\d+/, '1200');
  site.edit(
    'src/content/videos/home.ts',
    /\.\.\.sampleFilm\(.*?\)/,
    "url: 'https://www.youtube.com/shorts/AbCdEfGhIjK'",
  );

  await site.build();
  await site.run('scripts/build-desk.ts');
  const email = await site.run(
    '--input-type=module',
    '--eval',
    `import { asHtml } from '#server/mail/layout.ts';
     console.log(asHtml({ heading: '', paragraphs: [], rows: [{ label: '', value: '' }], smallPrint: [] }))`,
  );

  expect([...tracesIn(site.at('dist')), ...tracesIn(site.at('.generated/desk'))]).toEqual([]);
  expect(email.match(firstBrand)).toBeNull();
  const home = site.read('dist/index.html');
  for (const text of [home, email]) {
    expect(text).toMatch(/St\. Mary&#(x27|39);s Media/);
    for (const hex of Object.values(colors)) expect(text).toContain(hex);
  }
  expect(home).toMatch(/AbCdEfGhIjK.*tel:\+442079460958/s);
  expect(site.read('dist/pricing.html')).toContain('$1,200');
  expect(site.read('dist/art/rose-round-sapphire.svg')).toContain(colors.accent);

  for (const picture of ['dist/share/home.jpg', 'dist/apple-touch-icon.png'].map(site.at)) {
    expect(await shareOf(colors.dark, picture), picture).toBeGreaterThan(0.3);
    for (const hex of ['#120f26', '#f2bb4b']) {
      expect(await shareOf(hex, picture), picture).toBeLessThan(0.0001);
    }
  }
  const [, logo] = /<header.*?<img src="([^"]+)"/s.exec(home);
  for (const picture of [logo, '/favicon.svg', '/apple-touch-icon.png']) {
    const [red, green, blue] = await colorAt(site.at(`dist${picture}`), 0.5, 0.5);
    expect(Math.min(red, 255 - green, blue), picture).toBeGreaterThan(240);
  }

  const cards = site.read('dist/team.html').match(/<article.*?<\/article>/gs);
  expect(cards).toEqual(roles.map((role) => expect.stringContaining(`Test ${role}</h2>`)));
  const shown = site.at(`dist${/<img src="([^"]+)"/.exec(cards[0])[1]}`);
  expect(statSync(shown).size).toBeLessThan(100_000);
  const original = await sharp(site.at('dist/team/Photo Name.JPG')).metadata();
  expect([original.width, original.height, original.exif]).toEqual([900, 1200, undefined]);

  for (const { path, budget } of routes) {
    const html = site.read(path === '/' ? 'dist/index.html' : `dist${path}.html`);
    const scripts = [...new Set(html.match(/(?<=(href|src)=")\/assets\/[^"]+\.js(?=")/g))].map(
      (script) => site.read(`dist${script}`),
    );
    const bytes = scripts.reduce((sum, code) => sum + gzipSync(code).length, 0);
    expect.soft(bytes / 1000, path).toBeLessThanOrEqual(budget);
    expect(scripts.join().includes('Test Producer'), path).toBe(path === '/team');
  }
});
