import { useSelector } from '@xstate/react';
import { art } from '#content/art.ts';
import { checkoutCopy, planDialogCopy as copy } from '#content/checkout.ts';
import { formCopy } from '#content/forms.ts';
import { useOpenOnPress } from '#features/form/deferred-dialog.ts';
import { Form } from '#features/form/form.tsx';
import { inputKinds } from '#features/form/input-kinds.ts';
import { css } from '#panda/css';
import { Dialog } from '#ui/dialog.tsx';
import { TextArea, TextField } from '#ui/field.tsx';
import { Continue } from './continue.tsx';
import { useCheckout } from './use-checkout.ts';

const grid = css({
  display: 'grid',
  gap: '4',
  alignContent: 'start',
  sm: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
});

export function PlanDialog({ presses }: { presses: number }) {
  const { actor, form, field, progress } = useCheckout('dialog');
  useOpenOnPress(actor, presses);
  const open = useSelector(actor, (snapshot) => !snapshot.matches('closed'));
  const { optional } = formCopy;

  return (
    <Dialog
      open={open}
      onClose={() => actor.send({ type: 'close' })}
      title={copy.title}
      description={copy.description}
      artwork={art('vine', 'tall')}
    >
      <Form {...form} className={grid}>
        <TextField label={copy.name} {...inputKinds.name} {...field('name')} />
        <TextField label={checkoutCopy.email} {...inputKinds.email} {...field('email')} />
        <TextField
          label={copy.phone}
          optional={optional}
          {...inputKinds.phone}
          {...field('phone')}
        />
        <TextField label={copy.ministry} {...inputKinds.ministry} {...field('ministry')} />
        <TextArea
          label={copy.needs}
          optional={optional}
          rows={3}
          className={css({ gridColumn: '1 / -1' })}
          {...field('needs')}
        />
        <Continue {...progress} />
      </Form>
    </Dialog>
  );
}
