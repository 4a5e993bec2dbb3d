import { type ComponentProps, useState } from 'react';
import { contactForm as copy } from '#content/contact.ts';
import { formCopy } from '#content/forms.ts';
import { inputKinds } from '#features/form/input-kinds.ts';
import { FieldPair, PlainForm } from '#features/form/plain-form.tsx';
import { TextArea, TextField } from '#ui/field.tsx';
import { contactFlow } from './flow.ts';

/** It shows once a button has filled it in, and stays if the visitor then empties it. */
function Subject(props: Omit<ComponentProps<typeof TextField>, 'label'>) {
  const [isShown, setShown] = useState(false);
  if (props.value && !isShown) setShown(true);
  return isShown && <TextField label={copy.subject} optional={formCopy.optional} {...props} />;
}

export const ContactForm = () => (
  <PlainForm flow={contactFlow} copy={copy}>
    {(field) => (
      <>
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
        <Subject {...field('subject')} />
        <TextArea label={copy.message} rows={5} {...field('message')} />
      </>
    )}
  </PlainForm>
);
