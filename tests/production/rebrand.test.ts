import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { colorAt, phonePhoto } from '#tests/support/pictures.ts';
import { paletteFor } from '#theme/palette.ts';
import { colors, roles, secondAgency } from '#tests/support/second-agency.ts';
import { drop, media } from '#tests/support/showcases.ts';
import { routes } from '../e2e/routes.ts';
import { checkoutCopy } from './checkout-copy.ts';

const kept = Object.values(paletteFor(colors));
const firstColors = Object.values(
  paletteFor({ dark: '#120f26', highlight: '#f2bb4b', accent: '#a82a4a' }),
).filter((hex) => !kept.includes(hex));
const channels = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')];

// Keys in the browser's storage start with `clerestory:` whatever the brand, and no visitor sees them.
const firstBrand = new RegExp(
  [
    '(?<!@)clerestory(?!:)',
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

test('a second agency builds, and keeps no trace of the first', { timeout: 600_000 }, async () => {
  const site = checkoutCopy();
  drop(site.at('agency'), await secondAgency());
  site.write('public/team/IMG_1.HEIC', await phonePhoto(64, 48));
  site.write('showcases/grace-7k2m9p4q3xwzbc/showcase.yaml', 'church: Grace');
  site.write('showcases/grace-7k2m9p4q3xwzbc/Quote.jpg', media.picture);

  const { code, stderr } = await site.node('scripts/bootstrap.mjs', 'build', 'desk');
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/agency\/Contract.pdf is not published/);
  expect(stderr).toMatch(/public\/team\/IMG_1.HEIC is not published/);
  expect(
    filesIn(site.at('dist')).filter((file) => /contract|img_1|photo name|yaml/i.test(file)),
  ).toEqual([]);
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
  expect(email).toContain('src="cid:');
  const textOf = (page: string) =>
    site
      .read(`dist/${page}.html`)
      .split('<body')[1]
      .replaceAll(/<script.*?<\/script>|<[^>]*>/gs, '');
  for (const page of ['index', 'pricing', 'for/grace-7k2m9p4q3xwzbc'])
    expect(textOf(page)).toContain('has its Mondays back.Test Pastor Test Chapel');
  expect(textOf('pricing')).toMatch(
    /Weekly Studio\$1,200.*Only 1 spot left.*Within 5 days.*Baptism film.*Who owns/s,
  );
  expect(textOf('pricing')).not.toContain('refund');
  expect(textOf('services/church-website')).toContain('A new site is $3,500');
  expect(textOf('portfolio')).toMatch(/Peace Watch on Instagram/);
  expect(textOf('privacy')).toMatch(
    /Media Ltd runs this site.*1 Test Lane\nLondon.*© St. Mary&#x27;s Media LtdPrivacyTerms/s,
  );
  expect(site.read('dist/book-call.html')).toContain('Europe/London');
  expect(textOf('terms')).toMatch(/Terms of service.*Cancelling/s);
  expect(site.read('dist/payment.html')).toMatch(/<form.*href="\/terms".*<\/form>/s);
  expect(site.read('dist/_redirects')).toMatch(/^\/about-us +\/team +301/);
  expect(site.read('dist/sitemap.xml').match(/\/(terms|jobs\/[\w-]+)/g)).toEqual([
    '/terms',
    '/jobs/sound-editor',
  ]);
  expect(await shareOf('#ff00ff', site.at('dist/share/home.jpg'))).toBeGreaterThan(0.001);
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
  expect((await sharp(shown).metadata()).exif).toBeUndefined();

  for (const { path, budget } of [...routes, { path: '/terms', budget: 130 }]) {
    const html = site.read(
      path === '/' ? 'dist/index.html' : `dist${path.replace('video-', 'sound-')}.html`,
    );
    const scripts = [...new Set(html.match(/(?<=(href|src)=")\/assets\/[^"]+\.js(?=")/g))].map(
      (script) => site.read(`dist${script}`),
    );
    const bytes = scripts.reduce((sum, code) => sum + gzipSync(code).length, 0);
    expect.soft(bytes / 1000, path).toBeLessThanOrEqual(budget);
    expect(scripts.join().includes('Test Producer'), path).toBe(path === '/team');
  }
});
