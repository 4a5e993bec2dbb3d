import { createRouter } from '@tanstack/react-router';
import { siteLinks } from '#effects/site-links.ts';
import { ErrorPage } from '#pages/error.tsx';
import { NotFoundPage } from '#pages/not-found.tsx';
import { routeTree } from '../.generated/route-tree.gen.ts';

export function createSiteRouter() {
  return createRouter({
    routeTree,
    context: siteLinks,
    defaultPreload: 'intent',
    defaultPreloadDelay: 0,
    // Not on first load: a visitor who began reading before the scripts came would be sent back up.
    scrollRestoration: () => !import.meta.env.SSR && 'hydrated' in document.documentElement.dataset,
    defaultErrorComponent: ErrorPage,
    defaultNotFoundComponent: NotFoundPage,
  });
}

declare module '@tanstack/react-router' {
  interface Register {
    router: ReturnType<typeof createSiteRouter>;
  }
}
