import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { HiringPage } from '#pages/hiring.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/hiring')({
  head: () => pageHead(pages.hiring),
  component: HiringPage,
});
