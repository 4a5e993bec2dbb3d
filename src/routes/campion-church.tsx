import { createFileRoute } from '@tanstack/react-router';
import { showcasePage } from '#content/pages.ts';
import { campionChurch } from '#content/showcases/campion-church.ts';
import { ShowcasePage } from '#pages/showcase/showcase.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/campion-church')({
  head: () => pageHead(showcasePage('Campion Church')),
  component: () => <ShowcasePage showcase={campionChurch} />,
});
