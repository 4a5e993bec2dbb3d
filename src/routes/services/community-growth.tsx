import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { communityGrowth } from '#content/services/community-growth.ts';
import { ServicePage } from '#pages/service/service-page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/services/community-growth')({
  head: () => pageHead(pages.communityGrowth),
  component: () => <ServicePage service={communityGrowth} />,
});
