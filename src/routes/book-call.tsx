import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { BookCallPage } from '#pages/book-call.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/book-call')({
  head: () => pageHead(pages.bookCall),
  component: BookCallPage,
});
