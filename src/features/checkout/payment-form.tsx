import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { checkoutCopy, paymentPageCopy } from '#content/checkout.ts';
import { inputKinds } from '#features/form/input-kinds.ts';
import { css } from '#panda/css';
import { TextField } from '#ui/field.tsx';
import { CheckoutForm } from './checkout-form.tsx';
import { checkoutFlows } from './flow.ts';

export function PaymentForm() {
  // Leaving the page cancels checkout. That happens as soon as the link is tapped, since
  // the next page may be slower to load than checkout is to answer.
  const router = useRouter();
  useEffect(
    () =>
      router.subscribe('onBeforeNavigate', ({ pathChanged }) => {
        if (pathChanged) checkoutFlows.page.actor().send({ type: 'close' });
      }),
    [router],
  );
  return (
    <CheckoutForm entry="page" className={css({ display: 'grid', gap: '5' })}>
      {(field) => (
        <TextField
          label={checkoutCopy.email}
          hint={paymentPageCopy.emailHint}
          {...inputKinds.email}
          {...field('email')}
        />
      )}
    </CheckoutForm>
  );
}
