import { existsSync, readFileSync } from 'node:fs';
import { wcagContrast } from 'culori';
import sharp from 'sharp';
import { palette } from '#theme/palette.ts';
import { openPicture } from '#scripts/media/pictures.ts';

/** The logo of a brand that has none: an arch around a play button, in a box of 46 by 58. */
export const arch = `<path fill="${palette.gold}" fill-rule="evenodd" d="M0 58V26C0 13 10 5 23 0C36 5 46 13 46 26V58ZM17 24v20l16-10z"/>`;

/** The background for a logo that is opaque, or that would not show on the dark colour. */
async function backgroundFor(picture: Buffer) {
  const pixels = await sharp(picture).resize(64, 64, { fit: 'fill' }).raw().toBuffer();
  const colors = Array.from({ length: pixels.length / 4 }, (_, at) =>
    pixels.subarray(at * 4, at * 4 + 4),
  )
    .filter(([, , , alpha = 0]) => alpha > 127)
    .map((pixel) => `#${pixel.toString('hex', 0, 3)}`);
  if (colors.length === pixels.length / 4) return colors[0];
  const lost = colors.filter((color) => wcagContrast(color, palette.night) < 2);
  return lost.length > colors.length / 2 ? palette.paper : undefined;
}

async function described(picture: Buffer) {
  const { width, height } = await sharp(picture).metadata();
  // A logo this wide is taken to spell out the name.
  return { picture, width, height, holdsName: width >= 1.7 * height };
}

/** A logo without its margins, fit to be shown on the dark colour. */
export async function prepareLogo(file: string) {
  const whole = await (
    await openPicture(file)
  )
    .resize(1200, 600, { fit: 'inside' })
    .toColourspace('srgb')
    .ensureAlpha()
    .png()
    .toBuffer();
  const background = await backgroundFor(whole);
  const { data, info } = await sharp(whole).trim().toBuffer({ resolveWithObject: true });
  if (!background) return described(data);

  const margin = Math.ceil(info.height * (info.width >= 2 * info.height ? 0.25 : 0.12));
  const [width, height] = [info.width + 2 * margin, info.height + 2 * margin];
  const plate = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" rx="${height / 6}" fill="${background}"/></svg>`;
  const picture = await sharp(Buffer.from(plate))
    .composite([{ input: data }])
    .png()
    .toBuffer();
  return described(picture);
}

/** Where `generate` leaves the prepared logo, for the icons and the pictures of links. */
export const logoFile = '.generated/agency/logo.png';

export const readLogo = async () =>
  existsSync(logoFile) ? described(readFileSync(logoFile)) : undefined;
