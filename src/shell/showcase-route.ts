import type { PageMeta } from '#content/pages.ts';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { pageHead } from './page-head.ts';

type Visit = {
  route: { id: string };
  params: Partial<Record<string, string>>;
  context: { siteUrl: string; showcase?: ShowcaseContent };
};

/**
 * A showcase's content comes with its own HTML, so no shared script knows which churches there
 * are. The loader runs only for a visitor who arrives by a link within the site, or by Back.
 */
export const showcaseRoute = {
  loader: async ({ route, params, context }: Visit) =>
    (await import('#features/showcase/load.ts')).loadShowcase(
      // A sample's route is its folder's name.
      params.name ?? route.id.slice(1),
      context.showcase,
    ),
  staleTime: Infinity,
  head: ({ loaderData }: { loaderData?: { page: PageMeta } }) =>
    loaderData ? pageHead(loaderData.page) : {},
};
