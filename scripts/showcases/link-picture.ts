import satori from 'satori';
import sharp from 'sharp';
import { palette } from '#theme/palette.ts';
import { fonts } from '#scripts/brand/lettering.ts';
import {
  box,
  column,
  onDarkBackground,
  shareImageSize,
  signature,
} from '#scripts/pages/share-image.ts';
import type { BuiltShowcase } from './read.ts';

const windowSize = 500;
const medallionSize = 360;

/** Undefined for a name in a script that the fonts lack. The link's title still has it. */
async function lettering(church: string) {
  const fontSize = Math.round(Math.min(84, 84 * Math.sqrt(24 / church.length)));
  const name = { fontSize, lineHeight: 1.08, marginTop: 16, wordBreak: 'break-word' } as const;
  let isWhole = true;
  const svg = await satori(
    box({ ...column, width: 640 }, [
      box({ fontSize: 36, color: palette.gold }, 'Made for'),
      box({ ...name, color: palette.paper }, church),
      signature({ fontSize: 30, marginTop: 32, color: palette.haze }, 'by '),
    ]),
    {
      ...shareImageSize,
      fonts,
      async loadAdditionalAsset() {
        isWhole = false;
        return [];
      },
    },
  );
  return isWhole ? Buffer.from(svg) : undefined;
}

const disc = (size: number, colour: string) =>
  Buffer.from(
    `<svg width="${size}" height="${size}"><circle cx="50%" cy="50%" r="50%" fill="${colour}"/></svg>`,
  );

/**
 * A church with no picture of its own is shown by its sermon's poster, unless that is stained-glass
 * art.
 */
function fileOfPicture({ content: { picture, sermon }, files }: BuiltShowcase) {
  const address = picture ?? sermon.video?.poster ?? '';
  const source = files.get(address);
  if (source && 'path' in source) return source.path;
  return picture?.startsWith('/') ? `public${picture}` : undefined;
}

/** What a message shows for a church's link: its name, beside its picture set in its window. */
export async function linkPicture(showcase: BuiltShowcase) {
  const words = await lettering(showcase.content.church);
  const middle = { left: words ? 910 : shareImageSize.width / 2, top: shareImageSize.height / 2 };
  const centred = (input: Buffer, size: number) => ({
    input,
    left: middle.left - size / 2,
    top: middle.top - size / 2,
  });
  const unpacked = { compressionLevel: 0 };
  const glass = sharp(`public${showcase.content.art}`).resize(windowSize).png(unpacked);
  const layers = [centred(await glass.toBuffer(), windowSize)];

  const file = fileOfPicture(showcase);
  if (file) {
    const medallion = sharp(file)
      .resize(medallionSize, medallionSize)
      .composite([{ input: disc(medallionSize, 'white'), blend: 'dest-in' }])
      .png(unpacked);
    layers.push(
      centred(disc(medallionSize + 16, palette.night), medallionSize + 16),
      centred(disc(medallionSize + 6, palette.gold), medallionSize + 6),
      centred(await medallion.toBuffer(), medallionSize),
    );
  }
  return onDarkBackground(words ? [{ input: words }, ...layers] : layers);
}
