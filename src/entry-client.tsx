import { RouterProvider } from '@tanstack/react-router';
import { RouterClient } from '@tanstack/react-router/ssr/client';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { preventRouterReload } from '#effects/deploy.ts';
import '#theme/index.css';
import { createSiteRouter } from './router.ts';

if (import.meta.env.DEV) {
  void import('#tools/visualizer/live/attach.ts').then(() =>
    createRoot(document).render(<RouterProvider router={createSiteRouter()} />),
  );
} else {
  preventRouterReload();
  // The timers and the transition split the work into short tasks, so that a tap never waits long.
  setTimeout(() => {
    const router = createSiteRouter();
    setTimeout(() =>
      startTransition(() => void hydrateRoot(document, <RouterClient router={router} />)),
    );
  });
}
