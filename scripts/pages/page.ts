import { readFileSync } from 'node:fs';
import type { Bundle } from '#scripts/bundle/manifest.ts';
import { palette } from '#theme/palette.ts';
import { crawlerTags } from './findability.ts';
import { fontSubsets } from './fonts.ts';
import type { RenderedPage } from './prerender.tsx';
import { contentSecurityPolicy } from './security.ts';

/** What every page of one build shares. */
export type Site = {
  bundle: Bundle;
  inlineScripts: Record<string, string>;
  redirects: Record<string, string>;
  siteUrl: string;
  endpoints: string[];
};

/**
 * For inline/first-frame.ts. A section marked `data-overlap` reaches into the first screen. The chat
 * button waits too, since it would move if it were painted before all of it had arrived.
 */
const firstFrameStyle =
  '[data-first-frame] main{min-height:400vh}[data-first-frame] :is(main>section~:not([data-overlap]),body>footer,body>aside){display:none}';

/**
 * Has the browser hold its first frame until the first screen has arrived whole. Part of one would
 * be painted in the wrong place, and then move.
 */
function expectFirstScreen(html: string) {
  const marked = html.replace(
    /(?<=<\/(?:section|main|nav)>)<(section(?= data-tone="\w+" class)|footer)(?![^>]* id=)/s,
    '$& id="below"',
  );
  return insertBefore(marked, '</head>', '<link rel="expect" href="#below" blocking="render">');
}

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
function showcaseTag({ html, path }: RenderedPage) {
  const [mark, church] = / data-showcase="([^"]*)"/.exec(html) ?? [];
  return mark
    ? `<meta name="showcase" content="${path.split('/').at(-1)}" data-church="${church}">`
    : '';
}

/** Adds what React does not render. The CSS is inline, since a link would cost a round trip. */
export async function finishPage(page: RenderedPage, site: Site) {
  const { bundle, inlineScripts, redirects, siteUrl, endpoints } = site;
  /** The script reads `data` with `scriptData`. */
  function inlineScript(name: string, data?: unknown) {
    const json = JSON.stringify(data)?.replaceAll(/[&'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    return `<script${json ? ` data-json='${json}'` : ''}>${inlineScripts[name]}</script>`;
  }

  const scripts = bundle.routeScripts[page.routeId] ?? bundle.entryScripts;
  const pressScripts = bundle.pressScripts
    .filter(({ attribute }) => page.html.includes(attribute))
    .map(({ attribute, files }) => [
      `[${attribute}]`,
      files.filter((one) => !scripts.includes(one)),
    ]);
  const head = [
    showcaseTag(page),
    ...scripts.map((file) => `<link rel="modulepreload" fetchpriority="low" href="${file}">`),
    `<meta name="theme-color" content="${palette.night}">`,
    '<link rel="icon" href="/favicon.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="/apple-touch-icon.png">',
    page.path === '/404'
      ? inlineScript('find-page', redirects)
      : inlineScript('tidy-address', page.path),
    ...crawlerTags(page, siteUrl),
    `<style>${bundle.css}</style>`,
    `<style>${firstFrameStyle}</style>`,
    inlineScript('first-frame'),
    inlineScript('fonts', await fontSubsets(page.html, bundle.fontFiles)),
    `<noscript><style>${bundle.fontFaces}</style></noscript>`,
    inlineScript('press-preload', pressScripts),
    inlineScript('early-presses'),
    inlineScript('note-origin'),
    ['/book-call', '/booking'].includes(page.path) ? inlineScript('ask-early', page.path) : '',
    page.html.includes('role="tablist"') ? inlineScript('asked-tab') : '',
  ];
  // The entry comes last, since it runs as soon as it has loaded and needs the whole page.
  const entry = `<script type="module" async fetchpriority="low" src="${bundle.entry}"></script>`;

  const withHead = insertBefore(
    expectFirstScreen(drawHeroArt(page.html)),
    '</head>',
    head.join(''),
  );
  const html = insertBefore(withHead, '</body>', entry);
  const policy = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(html, endpoints, siteUrl)}">`;
  return insertBefore(html, '<meta name="viewport"', policy);
}
