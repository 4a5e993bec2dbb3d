import {
  createRequestHandler,
  renderRouterToString,
  RouterServer,
} from '@tanstack/react-router/ssr/server';
import { sampleNames } from '#config/showcase/names.ts';
import { brand } from '#content/brand.ts';
import { formOutcomes } from '#content/form-outcomes.ts';
import { jobs } from '#content/positions.ts';
import type { ShowcaseContent } from '#content/showcases/content.ts';
import { outcomePath } from '#domain/forms/native.ts';
import { siteLinks } from '#effects/site-links.ts';
import { createSiteRouter } from '../../src/router.ts';

export const { siteUrl } = siteLinks;
/** Every address to prerender, except the showcases, which build.ts finds by folder. */
export const paths = Object.keys(createSiteRouter().routesByPath)
  .filter((path) => !path.includes('$') && !sampleNames.includes(path.slice(1)))
  .filter((path) => path !== '/terms' || brand.hasTerms)
  .concat(jobs.map(({ slug }) => `/jobs/${slug}`))
  .concat([...formOutcomes.keys()].map(outcomePath));

export type RenderedPage = Awaited<ReturnType<typeof render>>;

export async function render(path: string, showcase?: ShowcaseContent) {
  const router = createSiteRouter();
  router.update({ ...router.options, context: { ...router.options.context, showcase } });
  const handle = createRequestHandler({
    request: new Request(`http://localhost${path}`),
    createRouter: () => router,
  });
  const response = await handle(({ responseHeaders }) =>
    renderRouterToString({ router, responseHeaders, children: <RouterServer router={router} /> }),
  );
  const html = await response.text();

  const match = router.state.matches.at(-1);
  // When a component throws, React does not fail: it leaves <!--$!--> in the HTML instead.
  if (!match || !html.includes('<h1') || html.includes('<!--$!-->')) {
    throw new Error(`${path} could not be prerendered. Open it under npm run dev to see why.`, {
      cause: match?.error,
    });
  }

  const meta = match.meta ?? [];
  return {
    path,
    html,
    routeId: match.routeId,
    title: meta.find((tag) => tag?.title)?.title ?? '',
    description: meta.find((tag) => tag?.name === 'description')?.content ?? '',
    indexed: !meta.some((tag) => tag?.name === 'robots'),
  };
}
