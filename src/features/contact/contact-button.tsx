import { useDeferredDialog } from '#features/form/deferred-dialog.ts';
import { Button, type ButtonProps } from '#ui/button.tsx';

export function ContactButton(props: ButtonProps) {
  const { loaded, presses, press } = useDeferredDialog(() => import('./contact-dialog.tsx'));
  return (
    <>
      <Button aria-haspopup="dialog" onClick={press} {...props} />
      {loaded && <loaded.ContactDialog presses={presses} />}
    </>
  );
}
