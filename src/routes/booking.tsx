import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { BookingPage } from '#pages/booking.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/booking')({
  head: () => pageHead(pages.manageCall),
  component: BookingPage,
});
