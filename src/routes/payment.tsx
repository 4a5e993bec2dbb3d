import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PaymentPage } from '#pages/payment.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/payment')({
  head: () => pageHead(pages.payment),
  component: PaymentPage,
});
