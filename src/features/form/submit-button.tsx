import { LoaderCircle } from 'lucide-react';
import { css } from '#panda/css';
import { Button, type ButtonProps } from '#ui/button.tsx';

/** Uses `aria-disabled` while `busy`, since a `disabled` button drops the keyboard's focus. */
export function SubmitButton({ busy, children, ...props }: ButtonProps & { busy: boolean }) {
  return (
    <Button type="submit" aria-disabled={busy || undefined} {...props}>
      {busy && <LoaderCircle size={18} className={css({ animation: 'spin 1s linear infinite' })} />}
      {children}
    </Button>
  );
}
