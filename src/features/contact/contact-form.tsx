import { contactForm as copy, contactToasts } from '#content/contact.ts';
import { formCopy } from '#content/forms.ts';
import { inputKinds } from '#features/form/input-kinds.ts';
import {
  FieldPair,
  PlainFormFrame,
  usePlainForm,
  type PlainFormState,
} from '#features/form/plain-form.tsx';
import { TextArea, TextField } from '#ui/field.tsx';

export const useContactForm = () => usePlainForm('contact', contactToasts);

export function ContactFields({ form }: { form: PlainFormState }) {
  const { field } = form;
  return (
    <PlainFormFrame form={form} copy={copy}>
      <FieldPair>
        <TextField label={copy.name} {...inputKinds.name} {...field('name')} />
        <TextField
          label={copy.phone}
          optional={formCopy.optional}
          {...inputKinds.phone}
          {...field('phone')}
        />
      </FieldPair>
      <TextField label={copy.email} {...inputKinds.email} {...field('email')} />
      <TextArea label={copy.message} rows={5} {...field('message')} />
    </PlainFormFrame>
  );
}

export const ContactForm = () => <ContactFields form={useContactForm()} />;
