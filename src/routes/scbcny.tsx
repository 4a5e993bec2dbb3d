import { createFileRoute } from '@tanstack/react-router';
import { showcasePage } from '#content/pages.ts';
import { scbcny } from '#content/showcases/scbcny.ts';
import { ShowcasePage } from '#pages/showcase/showcase.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/scbcny')({
  head: () => pageHead(showcasePage('SCBCNY')),
  component: () => <ShowcasePage showcase={scbcny} />,
});
