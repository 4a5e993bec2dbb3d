import type { ComponentProps } from 'react';
import { detailsCopy as copy } from '#content/booking.ts';
import { formCopy } from '#content/forms.ts';
import { inputKinds } from '#features/form/input-kinds.ts';
import { TextArea, TextField } from '#ui/field.tsx';

type DetailsFieldsProps = {
  field: (
    name: 'name' | 'email' | 'phone' | 'ministry' | 'goals',
  ) => Pick<ComponentProps<typeof TextField>, 'name' | 'value' | 'error' | 'onValueChange'>;
  byPhone: boolean;
};

export function DetailsFields({ field, byPhone }: DetailsFieldsProps) {
  return (
    <>
      <TextField label={copy.name} {...inputKinds.name} {...field('name')} />
      <TextField label={copy.email} {...inputKinds.email} {...field('email')} />
      <TextField
        label={copy.phone}
        optional={formCopy.optional}
        hint={byPhone && copy.phoneHint}
        {...inputKinds.phone}
        {...field('phone')}
      />
      <TextField label={copy.ministry} {...inputKinds.ministry} {...field('ministry')} />
      <TextArea label={copy.goals} placeholder={copy.goalsExample} {...field('goals')} />
    </>
  );
}
