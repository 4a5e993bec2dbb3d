import { brand } from '#content/brand.ts';
import type { RenderedPage } from './prerender.tsx';
import { shareImageSize } from './share-image.ts';
import { structuredData } from './structured-data.ts';

const escapeMarkup = (text: string) =>
  text.replaceAll(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A page's title without the brand that follows it. */
export const shortTitle = (page: RenderedPage) => page.title.replace(` | ${brand.name}`, '');

/** Nobody shares the page of a form's outcome, so those borrow Home's picture. */
export const hasOwnPicture = ({ path }: { path: string }) => !path.startsWith('/form/');

export const shareImagePath = ({ path }: { path: string }) =>
  `/share${path !== '/' && hasOwnPicture({ path }) ? path : '/home'}.jpg`;

/** Link previews and structured data. They stay out of the bundle. */
export function crawlerTags(page: RenderedPage, siteUrl: string) {
  const openGraph = {
    type: 'website',
    site_name: brand.name,
    title: shortTitle(page),
    description: page.description,
    url: siteUrl + page.path,
    image: siteUrl + shareImagePath(page),
    'image:width': String(shareImageSize.width),
    'image:height': String(shareImageSize.height),
    'image:alt': page.title,
  };
  return [
    ...Object.entries(openGraph).map(
      ([name, value]) => `<meta property="og:${name}" content="${escapeMarkup(value)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
    ...structuredData({ ...page, title: shortTitle(page) }, siteUrl).map((data) => {
      const json = JSON.stringify({ '@context': 'https://schema.org', ...data });
      return `<script type="application/ld+json">${json.replaceAll('<', '\\u003c')}</script>`;
    }),
  ];
}

export function sitemap(rendered: RenderedPage[], siteUrl: string) {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...rendered
      .filter((page) => page.indexed)
      .map((page) => `  <url><loc>${escapeMarkup(siteUrl + page.path)}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

// Nothing is disallowed: a crawler has to fetch a page to learn that it is `noindex`.
export const robots = (siteUrl: string) =>
  `User-agent: *\nAllow: /\n\nSitemap: ${siteUrl}/sitemap.xml\n`;
