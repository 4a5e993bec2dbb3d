import { readFileSync } from 'node:fs';
import { readRedirectsFile } from '#config/redirects.ts';
import type { Bundle } from '#scripts/bundle/manifest.ts';
import { palette } from '#theme/palette.ts';
import { crawlerTags } from './findability.ts';
import { fontSubsets } from './fonts.ts';
import { inlineScript } from './inline-script.ts';
import type { RenderedPage } from './prerender.tsx';
import { contentSecurityPolicy } from './security.ts';

type Site = { bundle: Bundle; siteUrl: string; endpoints: string[] };

/** For inline/first-frame.ts. A section marked `data-overlap` reaches into the first screen. */
const firstFrameStyle =
  '[data-first-frame] main{min-height:400vh}[data-first-frame] :is(main>section~:not([data-overlap]),body>footer){display:none}';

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
    page.path === '/404'
      ? await inlineScript('find-page', readRedirectsFile('public/_redirects'))
      : await inlineScript('tidy-address', page.path),
    ...crawlerTags(page, siteUrl),
    `<style>${bundle.css}</style>`,
    `<style>${firstFrameStyle}</style>`,
    await inlineScript('first-frame'),
    await inlineScript('fonts', await fontSubsets(page.html, bundle.fontFiles)),
    `<noscript><style>${bundle.fontFaces}</style></noscript>`,
    await inlineScript('wizard-preload', wizardScripts),
    await inlineScript('early-presses'),
    await inlineScript('note-origin'),
    page.html.includes('role="tablist"') ? await inlineScript('asked-tab') : '',
  ];
  // The entry comes last, since it runs as soon as it has loaded and needs the whole page.
  const entry = `<script type="module" async fetchpriority="low" src="${bundle.entry}"></script>`;

  const withHead = insertBefore(drawHeroArt(page.html), '</head>', head.join(''));
  const html = insertBefore(withHead, '</body>', entry);
  const policy = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(html, endpoints)}">`;
  return insertBefore(html, '<meta name="viewport"', policy);
}
