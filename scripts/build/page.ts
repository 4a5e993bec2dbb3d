import { readFileSync } from 'node:fs';
import { palette } from '#theme/palette.ts';
import type { RenderedPage } from './prerender.tsx';
import { askedTab } from './asked-tab.ts';
import type { Bundle } from './bundle.ts';
import { earlyPresses } from './early-presses.ts';
import { addressScript, crawlerTags } from './findability.ts';
import { firstFrameScript, firstFrameStyle } from './first-frame.ts';
import { fontScript } from './fonts.ts';
import { noteOrigin } from './note-origin.ts';
import { contentSecurityPolicy } from './security.ts';
import { wizardPreload } from './wizard-preload.ts';

type Site = { bundle: Bundle; siteUrl: string; endpoints: string[] };

/** The code loses its line breaks, so it needs every semicolon and can hold no `//` comment. */
const inline = (tag: 'script' | 'style', code: string) =>
  `<${tag}>${code.replaceAll(/\n\s*/g, '')}</${tag}>`;

const insertBefore = (html: string, mark: string, text: string) =>
  html.replace(mark, () => text + mark);

/**
 * Puts each `HeroArt`'s drawing in the page. It goes in a shadow tree, which React ignores when it
 * hydrates, and where the ids of two drawings cannot clash.
 */
const drawHeroArt = (html: string) =>
  html.replaceAll(/<div data-hero-art="(\/art\/[\w-]+\.svg)"[^>]*>/g, (box, address) => {
    const fit = 'preserveAspectRatio="xMidYMid slice" style="display:block;width:100%;height:100%"';
    const svg = readFileSync(`public${address}`, 'utf8').replace(
      '<svg',
      `<svg aria-hidden="true" ${fit}`,
    );
    return `${box}<template shadowrootmode="open">${svg}</template>`;
  });

/** Names a showcase to the scripts that count its openings and note where a lead came from. */
const showcaseTag = ({ html, path }: RenderedPage) =>
  html.includes(' data-showcase="true"')
    ? `<meta name="showcase" content="${path.split('/').at(-1)}">`
    : '';

/** Adds what React does not render. The CSS is inline, since a link would cost a round trip. */
export async function finishPage(page: RenderedPage, { bundle, siteUrl, endpoints }: Site) {
  const scripts = bundle.scriptsFor(page.routeId);
  const wizardScripts = bundle.wizardScripts.filter((file) => !scripts.includes(file));
  const head = [
    showcaseTag(page),
    ...scripts.map((file) => `<link rel="modulepreload" fetchpriority="low" href="${file}">`),
    `<meta name="theme-color" content="${palette.night}">`,
    '<link rel="icon" href="/favicon.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="/apple-touch-icon.png">',
    inline('script', addressScript(page)),
    ...crawlerTags(page, siteUrl),
    `<style>${bundle.css}</style>`,
    inline('style', firstFrameStyle),
    inline('script', firstFrameScript),
    inline('script', await fontScript(page.html, bundle.fontFiles)),
    `<noscript><style>${bundle.fontFaces}</style></noscript>`,
    inline('script', wizardPreload(wizardScripts) + earlyPresses + noteOrigin),
    page.html.includes('role="tablist"') ? inline('script', askedTab) : '',
  ];
  // The entry comes last, since it runs as soon as it has loaded and needs the whole page.
  const entry = `<script type="module" async fetchpriority="low" src="${bundle.entry}"></script>`;

  const withHead = insertBefore(drawHeroArt(page.html), '</head>', head.join(''));
  const html = insertBefore(withHead, '</body>', entry);
  const policy = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(html, endpoints)}">`;
  return insertBefore(html, '<meta name="viewport"', policy);
}
