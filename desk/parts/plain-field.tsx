import { useState, type ComponentProps } from 'react';
import { TextField } from '#ui/field.tsx';

/** An uncontrolled field, so that fresh data from the server does not overwrite typing. */
export function PlainField(props: Omit<ComponentProps<typeof TextField>, 'onValueChange'>) {
  const [opening] = useState(props.defaultValue);
  return <TextField {...props} defaultValue={opening} onValueChange={() => {}} />;
}
