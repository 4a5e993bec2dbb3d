import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PageHero } from '#sections/page-hero.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/book-call')({
  head: () => pageHead(pages.bookCall),
  component: () => <PageHero title="Free 30-Minute Strategy Session" />,
});
