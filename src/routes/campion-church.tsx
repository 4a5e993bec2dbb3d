import { createFileRoute } from '@tanstack/react-router';
import { showcasePage } from '#content/pages.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/campion-church')({
  head: () => pageHead(showcasePage('Campion Church')),
  component: () => <PageHero title="Campion Church" />,
});
