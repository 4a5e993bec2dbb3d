import { useState, type ComponentProps } from 'react';
import { TextField } from '#ui/field.tsx';

/** A field whose text stays the browser's until its form is sent. A later reading leaves it alone. */
export function PlainField(props: Omit<ComponentProps<typeof TextField>, 'onValueChange'>) {
  const [opening] = useState(props.defaultValue);
  return <TextField {...props} defaultValue={opening} onValueChange={() => {}} />;
}
