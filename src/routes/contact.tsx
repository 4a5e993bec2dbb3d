import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/contact')({
  head: () => pageHead(pages.contact),
  component: () => <PageHero title="Get in Touch" />,
});
