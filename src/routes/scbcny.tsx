import { createFileRoute } from '@tanstack/react-router';
import { showcasePage } from '#content/pages.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/scbcny')({
  head: () => pageHead(showcasePage('SCBCNY')),
  component: () => <PageHero title="SCBCNY" />,
});
