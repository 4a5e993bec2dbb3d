import type { CSSProperties, ReactElement } from 'react';
import satori from 'satori';
import sharp, { type OverlayOptions } from 'sharp';
import { brand } from '#content/brand.ts';
import { palette } from '#theme/palette.ts';
import { fonts } from '#scripts/brand/lettering.ts';
import { readLogo } from '#scripts/brand/logo.ts';

export const shareImageSize = { width: 1200, height: 630 };

export const box = (style: CSSProperties, children: string | ReactElement[]): ReactElement => ({
  type: 'div',
  key: null,
  props: { style, children },
});

export const column: CSSProperties = {
  display: 'flex',
  flexDirection: 'column',
  justifyContent: 'center',
  height: '100%',
  paddingLeft: 72,
};

const logo = await readLogo();

/** The agency's logo, and its name unless the logo holds it. */
export function signature(style: CSSProperties & { fontSize: number }, before = '') {
  if (!logo) return box(style, before + brand.name);
  const height = Math.min(style.fontSize * 1.7, (420 * logo.height) / logo.width);
  const src = `data:image/png;base64,${logo.picture.toString('base64')}`;
  const picture = {
    type: 'img',
    key: null,
    props: { src, height, width: (height * logo.width) / logo.height },
  };
  const name = logo.holdsName ? [] : [box({ flexShrink: 1 }, brand.name)];
  return box({ ...style, display: 'flex', alignItems: 'center', gap: 18 }, [picture, ...name]);
}

export const onDarkBackground = (layers: OverlayOptions[]) =>
  sharp({ create: { ...shareImageSize, channels: 3, background: palette.night } })
    .composite(layers)
    .jpeg({ quality: 85 })
    .toBuffer();

/** The picture of a shared link: the page's title beside its stained-glass window. */
export async function shareImage(title: string, windowFile: string) {
  const words = await satori(
    box({ ...column, width: 660 }, [
      signature({ fontSize: 38, color: palette.gold }),
      box({ fontSize: 72, lineHeight: 1.08, marginTop: 24, color: palette.paper }, title),
    ]),
    { ...shareImageSize, fonts },
  );
  const glass = await sharp(windowFile)
    .resize(480, 480, { fit: 'contain', background: palette.night })
    .png({ compressionLevel: 0 })
    .toBuffer();
  return onDarkBackground([{ input: Buffer.from(words) }, { input: glass, left: 670, top: 75 }]);
}
