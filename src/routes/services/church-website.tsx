import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { churchWebsite } from '#content/services/church-website.ts';
import { ServicePage } from '#pages/service/service-page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/services/church-website')({
  head: () => pageHead(pages.churchWebsite),
  component: () => <ServicePage service={churchWebsite} />,
});
