import { createRootRouteWithContext } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { Document } from '#shell/document.tsx';
import { pageHead } from '#shell/page-head.ts';
import { Shell } from '#shell/shell.tsx';

export const Route = createRootRouteWithContext<{ siteUrl: string; billingPortalUrl?: string }>()({
  // Every route has its own head, so this one shows only on an unknown path.
  head: ({ matches }) => (matches.length === 1 ? pageHead(pages.notFound) : {}),
  shellComponent: Document,
  component: Shell,
});
