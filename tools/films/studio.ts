import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from 'playwright';
import { type Mood, type Scene, scenes, type Shape } from '#content/art.ts';
import { browserArgs, findBrowser } from '#tests/support/browser.ts';
import { palette } from '#theme/palette.ts';
import { drawWindow } from '#scripts/art/window.ts';

function fontFace(family: string) {
  const name = family.toLowerCase();
  const file = createRequire(import.meta.url).resolve(
    `@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`,
  );
  return `@font-face { font-family: ${family}; font-weight: 100 900; src: url(data:font/woff2;base64,${readFileSync(file, 'base64')}) }`;
}

const houseStyle = `${fontFace('Fraunces')} ${fontFace('Figtree')}
  * { margin: 0; box-sizing: border-box }
  body { position: relative; height: 100vh; overflow: hidden; color: ${palette.paper}; font-family: Figtree }
  h1 { font-family: Fraunces; font-weight: 430; letter-spacing: -.02em; line-height: 1.1; text-wrap: balance }
  em { font-style: normal; color: ${palette.gold} }
  small { display: block; font-weight: 600; letter-spacing: .14em; text-transform: uppercase }`;

export const glassImage = (scene: Scene, shape: Shape, mood: Mood = scenes[scene]) =>
  `<img src="data:image/svg+xml;base64,${btoa(drawWindow(scene, shape, mood))}">`;

/** Opens a browser page to lay out text in, since ffmpeg and sharp cannot use the site's fonts. */
export async function openStudio() {
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: browserArgs });
  const page = await browser.newPage();
  return {
    page,
    async compose([width, height]: readonly [number, number], style: string, body: string) {
      await page.setViewportSize({ width, height });
      await page.setContent(`<style>${houseStyle}${style}</style>${body}`);
      await page.evaluate('document.fonts.ready');
    },
    close: () => browser.close(),
  };
}

export type Studio = Awaited<ReturnType<typeof openStudio>>;
