import type { RenderedPage } from '../../src/entry-server.tsx';
import type { Bundle } from './bundle.ts';

/** Adds what React does not render. A linked stylesheet would cost a second round trip. */
export function finishPage(page: RenderedPage, bundle: Bundle) {
  const head = [
    ...bundle.fonts.map(
      (font) => `<link rel="preload" as="font" type="font/woff2" crossorigin href="${font}">`,
    ),
    `<style>${bundle.css}</style>`,
    ...bundle
      .scriptsFor(page.routeId)
      .map((script) => `<link rel="modulepreload" fetchpriority="low" href="${script}">`),
  ];
  const entry = `<script type="module" async fetchpriority="low" src="${bundle.entry}"></script>`;
  return page.html
    .replace('</head>', (end) => head.join('') + end)
    .replace('</body>', (end) => entry + end);
}
