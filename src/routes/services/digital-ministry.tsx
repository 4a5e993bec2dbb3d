import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { digitalMinistry } from '#content/services/digital-ministry.ts';
import { ServicePage } from '#pages/service/service-page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/services/digital-ministry')({
  head: () => pageHead(pages.digitalMinistry),
  component: () => <ServicePage service={digitalMinistry} />,
});
