import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { ContactPage } from '#pages/contact.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/contact')({
  head: () => pageHead(pages.contact),
  component: ContactPage,
});
