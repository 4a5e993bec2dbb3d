import { createFileRoute } from '@tanstack/react-router';
import { showcasePage } from '#content/pages.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/ascent-church')({
  head: () => pageHead(showcasePage('Ascent Church')),
  component: () => <PageHero title="Ascent Church" />,
});
