import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PortfolioPage } from '#pages/portfolio/portfolio-page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/portfolio')({
  head: () => pageHead(pages.portfolio),
  component: PortfolioPage,
});
