import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PricingPage } from '#pages/pricing/pricing-page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/pricing')({
  head: () => pageHead(pages.pricing),
  component: PricingPage,
});
