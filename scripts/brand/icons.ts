import { existsSync, readFileSync } from 'node:fs';
import satori from 'satori';
import sharp from 'sharp';
import { brand } from '#content/brand.ts';
import { palette } from '#theme/palette.ts';
import { fonts } from './lettering.ts';
import { arch, readLogo } from './logo.ts';

/**
 * The contents of the 80 by 80 icon. A wide logo would be too small, so the name's initial replaces
 * it.
 */
async function emblem(pixels: number) {
  const ownLogo = await readLogo();
  if (!ownLogo) return `<g transform="translate(17 11)">${arch}</g>`;
  if (ownLogo.holdsName) {
    const centred = { display: 'flex', alignItems: 'center', justifyContent: 'center' };
    const style = { ...centred, width: 80, height: 80, fontSize: 60, color: palette.gold };
    const children = /[\p{L}\d]/u.exec(brand.name)?.[0];
    const letter = { type: 'div', key: null, props: { style, children } };
    return satori(letter, { width: 80, height: 80, fonts });
  }
  const png = await sharp(ownLogo.picture)
    .resize(pixels, pixels, { fit: 'inside' })
    .png({ palette: true })
    .toBuffer();
  return `<image x="11" y="11" width="58" height="58" href="data:image/png;base64,${png.toString('base64')}"/>`;
}

/** An owner's own public/favicon.svg wins over the one that is made from the logo. */
async function icon(pixels: number) {
  if (existsSync('public/favicon.svg')) return readFileSync('public/favicon.svg');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 80"><rect width="80" height="80" rx="16" fill="${palette.night}"/>${await emblem(pixels)}</svg>`,
  );
}

/** For clients that ask for /favicon.ico whatever the page says: one PNG behind an ICO header. */
function asIco(png: Buffer) {
  const header = Buffer.from([
    0, 0, 1, 0, 1, 0, 32, 32, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0,
  ]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

/** The icons for a browser's tab and a phone's home screen, by file name. */
export async function icons() {
  const [small, large] = [await icon(64), await icon(180)];
  return {
    'favicon.svg': small,
    'favicon.ico': asIco(await sharp(small).resize(32, 32).png().toBuffer()),
    'apple-touch-icon.png': await sharp(large, { density: 300 })
      .resize(180, 180)
      .flatten({ background: palette.night })
      .png()
      .toBuffer(),
  };
}
