import { readFile } from 'node:fs/promises';
import type { CSSProperties, ReactElement } from 'react';
import satori from 'satori';
import sharp from 'sharp';
import { brand } from '#content/brand.ts';
import { palette } from '#theme/palette.ts';

export const shareImageSize = { width: 1200, height: 630 };

const fraunces = await readFile(
  'node_modules/@fontsource/fraunces/files/fraunces-latin-400-normal.woff',
);
const icon = await readFile('public/favicon.svg');

const box = (style: CSSProperties, children: string | ReactElement[]): ReactElement => ({
  type: 'div',
  key: null,
  props: { style, children },
});

/** The picture of a shared link: the page's title beside its own window. */
export async function shareImage(title: string, windowFile: string) {
  const column = { display: 'flex', flexDirection: 'column', justifyContent: 'center' } as const;
  const words = await satori(
    box({ ...column, width: 660, height: '100%', paddingLeft: 72 }, [
      box({ fontSize: 38, color: palette.gold }, brand.name),
      box({ fontSize: 72, lineHeight: 1.08, marginTop: 24, color: palette.paper }, title),
    ]),
    { ...shareImageSize, fonts: [{ name: 'Fraunces', data: fraunces }] },
  );
  const glass = await sharp(windowFile)
    .resize(480, 480, { fit: 'contain', background: palette.night })
    .png({ compressionLevel: 0 })
    .toBuffer();

  return sharp({ create: { ...shareImageSize, channels: 3, background: palette.night } })
    .composite([{ input: Buffer.from(words) }, { input: glass, left: 670, top: 75 }])
    .jpeg({ quality: 85 })
    .toBuffer();
}

export const touchIcon = () =>
  sharp(icon, { density: 300 }).resize(180).flatten({ background: palette.night }).png().toBuffer();

/** For clients that ask for /favicon.ico whatever the page says: one PNG behind an ICO header. */
export async function legacyIcon() {
  const png = await sharp(icon).resize(32).png().toBuffer();
  const header = Buffer.from([
    0, 0, 1, 0, 1, 0, 32, 32, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0,
  ]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}
