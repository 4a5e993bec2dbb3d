import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/services/community-growth')({
  head: () => pageHead(pages.communityGrowth),
  component: () => <PageHero title="Community Growth" />,
});
