import { createFileRoute } from '@tanstack/react-router';
import { showcasePage } from '#content/pages.ts';
import { ascentChurch } from '#content/showcases/ascent-church.ts';
import { ShowcasePage } from '#pages/showcase/showcase.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/ascent-church')({
  head: () => pageHead(showcasePage('Ascent Church')),
  component: () => <ShowcasePage showcase={ascentChurch} />,
});
