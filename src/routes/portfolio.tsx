import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/portfolio')({
  head: () => pageHead(pages.portfolio),
  component: () => <PageHero title="Portfolio" />,
});
