import sharp from 'sharp';
import { palette } from '#theme/palette.ts';
import type { Picture } from './picture-list.ts';
import { glassImage, type Studio } from './studio.ts';

const glow = (at: string) => `radial-gradient(70% 70% at ${at}, ${palette.aura}, ${palette.night})`;
const arch = `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 160'><path d='M0 160V58C0 30 18 11 45 0c27 11 45 30 45 58v102z'/></svg>") 0 0 / 100%`;

const layouts = {
  announcement: {
    size: [1080, 1080],
    shape: 'tall',
    style: `body { background: ${glow('78% 55%')} }
      img { right: 56px; top: 158px; width: 430px; mask: ${arch} }
      main { inset: 0 510px 0 68px } h1 { font-size: 86px }`,
  },
  quote: {
    size: [1080, 1080],
    shape: 'round',
    style: `body { background: ${glow('50% 25%')} }
      img { left: 300px; top: 76px; width: 480px }
      main { inset: 570px 60px 70px; text-align: center } h1 { font-size: 84px }
      main small { order: 1 } p { display: none }`,
  },
  thumbnail: {
    size: [1280, 720],
    shape: 'wide',
    style: `body { background: ${palette.night} }
      img { left: 290px; height: 100%; mask: linear-gradient(90deg, transparent 14%, #000 40%) }
      main { inset: 0 640px 0 68px } h1 { font-size: 98px }`,
  },
} as const;

const sharedStyle = `img, main, .mark { position: absolute }
  main { display: grid; align-content: center; gap: 30px } h1 em { display: block }
  main small { font-size: 25px; color: ${palette.haze} } p { font-size: 35px; line-height: 1.45 }
  .mark { left: 68px; bottom: 44px; font-size: 18px; color: ${palette.haze} }`;

export async function makePicture(studio: Studio, picture: Picture, file: string) {
  const { size, shape, style } = layouts[picture.layout];
  const { eyebrow, title, accent, details = [] } = picture;
  await studio.compose(
    size,
    sharedStyle + style,
    `${glassImage(picture.scene, shape, picture.mood)}<small class="mark">Sample</small>
     <main><small>${eyebrow}</small><h1>${title}<em>${accent}</em></h1><p>${details.join('<br>')}</p></main>`,
  );
  await sharp(await studio.page.screenshot())
    .jpeg({ quality: 76, mozjpeg: true })
    .toFile(file);
}
