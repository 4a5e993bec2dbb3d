import { createFileRoute } from '@tanstack/react-router';
import { pages } from '#content/pages.ts';
import { PaymentSuccessPage } from '#pages/payment-success/page.tsx';
import { pageHead } from '#shell/page-head.ts';

export const Route = createFileRoute('/payment-success')({
  validateSearch: ({ session_id }): { session_id?: string } => ({
    session_id: typeof session_id === 'string' ? session_id : undefined,
  }),
  head: () => pageHead(pages.paymentSuccess),
  component: PaymentSuccessPage,
});
