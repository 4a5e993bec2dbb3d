import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { FreeSamplePage } from '#pages/free-sample.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/free-sample')({
  head: () => pageHead(pages.freeSample),
  component: FreeSamplePage,
});
