import { createRouter } from '@tanstack/react-router';
import { siteLinks } from '#effects/site-links.ts';
import { ErrorPage } from '#pages/error.tsx';
import { NotFoundPage } from '#pages/not-found.tsx';
import { scrollUpOnSamePageLinks } from '#shell/same-page-links.ts';
import { routeTree } from '#generated/route-tree.gen.ts';

export function createSiteRouter() {
  const router = createRouter({
    routeTree,
    context: siteLinks,
    defaultPreload: 'intent',
    defaultPreloadDelay: 0,
    // Not on first load: a visitor who began reading before the scripts came would be sent back up.
    scrollRestoration: () => !import.meta.env.SSR && 'hydrated' in document.documentElement.dataset,
    defaultErrorComponent: ErrorPage,
    defaultNotFoundComponent: NotFoundPage,
  });
  if (!import.meta.env.SSR) scrollUpOnSamePageLinks(router);
  return router;
}

declare module '@tanstack/react-router' {
  interface Register {
    router: ReturnType<typeof createSiteRouter>;
  }
}
