import { createRouter } from '@tanstack/react-router';
import { NotFoundPage } from '#pages/not-found.tsx';
import { routeTree } from '../.generated/route-tree.gen.ts';

export function createSiteRouter() {
  return createRouter({
    routeTree,
    defaultPreload: 'intent',
    defaultPreloadDelay: 0,
    scrollRestoration: true,
    defaultNotFoundComponent: NotFoundPage,
  });
}

declare module '@tanstack/react-router' {
  interface Register {
    router: ReturnType<typeof createSiteRouter>;
  }
}
