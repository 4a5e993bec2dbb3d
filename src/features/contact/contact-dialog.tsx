import { useEffect, useState } from 'react';
import { art } from '#content/art.ts';
import { contactForm as copy } from '#content/contact.ts';
import { Dialog } from '#ui/dialog.tsx';
import { ContactFields, useContactForm } from './contact-form.tsx';

/** The form's machine outlives the open dialog, so closing it loses neither answers nor a send. */
export function ContactDialog({ presses }: { presses: number }) {
  const form = useContactForm();
  const [dismissed, dismiss] = useState(0);
  const { actor } = form;
  useEffect(() => actor.on('delivered', () => dismiss(presses)).unsubscribe, [actor, presses]);
  return (
    <Dialog
      open={presses > dismissed}
      onClose={() => dismiss(presses)}
      title={copy.dialogTitle}
      description={copy.dialogLead}
      artwork={art('dove', 'tall', 'ruby')}
    >
      <ContactFields form={form} />
    </Dialog>
  );
}
