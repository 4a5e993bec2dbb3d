import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { HomePage } from '#pages/home/home-page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/')({
  head: () => pageHead(pages.home),
  component: HomePage,
});
