import { checkoutCopy, paymentPageCopy } from '#content/checkout.ts';
import { Form } from '#features/form/form.tsx';
import { inputKinds } from '#features/form/input-kinds.ts';
import { css } from '#panda/css';
import { TextField } from '#ui/field.tsx';
import { Continue } from './continue.tsx';
import { useCheckout } from './use-checkout.ts';

export function PaymentForm() {
  const { form, field, progress } = useCheckout('page');
  return (
    <Form {...form} className={css({ display: 'grid', gap: '5' })}>
      <TextField
        label={checkoutCopy.email}
        hint={paymentPageCopy.emailHint}
        {...inputKinds.email}
        {...field('email')}
      />
      <Continue {...progress} />
    </Form>
  );
}
