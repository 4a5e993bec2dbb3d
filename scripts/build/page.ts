import { readFileSync } from 'node:fs';
import { palette } from '#theme/palette.ts';
import type { RenderedPage } from '../../src/entry-server.tsx';
import type { Bundle } from './bundle.ts';
import { earlyPresses } from './early-presses.ts';
import { crawlerTags } from './findability.ts';
import { contentSecurityPolicy } from './security.ts';

type Site = { bundle: Bundle; siteUrl: string; endpoints: string[] };

const insertBefore = (html: string, mark: string, text: string) =>
  html.replace(mark, () => text + mark);

/** The first window is often the largest thing in view, and fetching it costs a round trip. */
function inlineHeroArt(html: string) {
  // React preloads every image that is not lazy.
  const [preload, address] =
    /<link rel="preload" as="image" href="(\/art\/[\w-]+\.svg)"[^>]*>/.exec(html) ?? [];
  if (!preload || !address) return html;
  const svg = readFileSync(`public${address}`, 'utf8').replaceAll('"', "'");
  const data = svg.replaceAll(/[%#&<>\n]/g, encodeURIComponent);
  return html
    .replace(preload, '')
    .replace(`src="${address}"`, () => `src="data:image/svg+xml,${data}"`);
}

/** Adds what React does not render. A linked stylesheet would cost a second round trip. */
export function finishPage(page: RenderedPage, { bundle, siteUrl, endpoints }: Site) {
  const head = [
    `<meta name="theme-color" content="${palette.night}">`,
    '<link rel="icon" href="/favicon.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="/apple-touch-icon.png">',
    ...crawlerTags(page, siteUrl),
    ...bundle.fonts.map(
      (font) => `<link rel="preload" as="font" type="font/woff2" crossorigin href="${font}">`,
    ),
    `<style>${bundle.css}</style>`,
    `<script>${earlyPresses}</script>`,
    ...bundle
      .scriptsFor(page.routeId)
      .map((script) => `<link rel="modulepreload" fetchpriority="low" href="${script}">`),
  ];
  const entry = `<script type="module" async fetchpriority="low" src="${bundle.entry}"></script>`;

  const withHead = insertBefore(inlineHeroArt(page.html), '</head>', head.join(''));
  const html = insertBefore(withHead, '</body>', entry);
  const policy = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(html, endpoints)}">`;
  return insertBefore(html, '<meta name="viewport"', policy);
}
