import { RouterProvider } from '@tanstack/react-router';
import { RouterClient } from '@tanstack/react-router/ssr/client';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { takeOverModuleErrors } from '#effects/deploy.ts';
import '#theme/index.css';
import { createSiteRouter } from './router.ts';

const router = createSiteRouter();

if (import.meta.env.DEV) {
  void import('./inspector/live/attach.ts').then(() =>
    createRoot(document).render(<RouterProvider router={router} />),
  );
} else {
  takeOverModuleErrors();
  // As a transition, hydration yields to taps and scrolling every few milliseconds.
  startTransition(() => void hydrateRoot(document, <RouterClient router={router} />));
}
