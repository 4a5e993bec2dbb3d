import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { sermonTransformation } from '#content/services/sermon-transformation.ts';
import { ServicePage } from '#pages/service/service-page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/services/sermon-transformation')({
  head: () => pageHead(pages.sermonTransformation),
  component: () => <ServicePage service={sermonTransformation} />,
});
