// Writes the brand in the forms that its readers need: pictures for the pages, a copy for email.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { brand } from '#content/brand.ts';
import { palette } from '#theme/palette.ts';
import { arch, ownLogo } from './logo.ts';
import { photos, portrait } from './photos.ts';

rmSync('public/brand', { recursive: true, force: true });
for (const folder of ['public/brand', '.generated']) mkdirSync(folder, { recursive: true });

function publish(name: string, picture: Buffer) {
  writeFileSync(`public/brand/${name}`, picture);
  return `/brand/${name}`;
}

const exported = (name: string, value: unknown) =>
  `export const ${name} = ${JSON.stringify(value, null, 2)};\n`;

/** The attributes of the logo's `img`. */
async function logoImage() {
  if (!ownLogo) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 46 58" width="24" height="30">${arch}</svg>`;
    const src = `data:image/svg+xml,${svg.replaceAll('#', '%23').replaceAll('"', "'")}`;
    return { src, width: 24, height: 30, alt: '' };
  }
  const scale = Math.min(200 / ownLogo.width, 36 / ownLogo.height);
  const [width, height] = [Math.round(ownLogo.width * scale), Math.ceil(ownLogo.height * scale)];
  // Three times the size shown, for the sharpest phone screens.
  const picture = await sharp(ownLogo.picture)
    .resize(width * 3, height * 3, { fit: 'contain', background: 'transparent' })
    .webp({ quality: 90 })
    .toBuffer();
  const alt = ownLogo.holdsName ? brand.name : '';
  return { src: publish('logo.webp', picture), width, height, alt };
}
writeFileSync('.generated/logo.gen.ts', exported('logo', await logoImage()));
writeFileSync('.generated/agency.gen.ts', exported('agency', brand.name));

const portraits: Record<string, string> = {};
for (const [index, { typed, file }] of photos.entries()) {
  portraits[typed] = publish(`portrait-${index + 1}.webp`, await portrait(file));
}
writeFileSync(
  '.generated/portraits.gen.ts',
  exported('portraits: Record<string, string>', portraits),
);

// This copy is committed, so that the functions deploy from a clone that has never been built.
const { night, paper, line, ink, muted, gold, ruby } = palette;
writeFileSync(
  'supabase/functions/_shared/server/mail/brand.gen.ts',
  [
    '// A deployed function cannot import src/content/brand.ts, so every build copies it here.\n',
    exported('agency', brand.name),
    exported('phone', brand.phone),
    exported('colors', { night, paper, line, ink, muted, gold, ruby }),
  ].join(''),
);
