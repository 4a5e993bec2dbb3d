import { brand } from '#content/brand.ts';
import type { PageMeta } from '#content/pages.ts';

/** A route's `head`. The canonical address, share tags and sitemap entry follow from it. */
export function pageHead({ title, description, noindex }: PageMeta) {
  return {
    meta: [
      { title: `${title} | ${brand.name}` },
      { name: 'description', content: description },
      ...(noindex ? [{ name: 'robots', content: 'noindex' }] : []),
    ],
  };
}
