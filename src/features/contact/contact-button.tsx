import { Button, type ButtonProps } from '#ui/button.tsx';
import { late } from '#ui/late.tsx';
import { actOrGo } from '#ui/no-scripts.tsx';

const dialog = late(() => import('./contact-dialog.tsx'));

/** The props of a button that opens the dialog, which the page's one `ContactButton` holds. */
export const opensContact = (subject?: string) =>
  ({
    'aria-haspopup': 'dialog',
    ...actOrGo(() => dialog.send({ type: 'open', subject }), '/contact'),
  }) as const;

export function ContactButton(props: ButtonProps) {
  return (
    <>
      <Button {...opensContact()} {...props} />
      <dialog.Part />
    </>
  );
}
