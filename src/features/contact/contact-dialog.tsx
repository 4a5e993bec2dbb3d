import { useSelector } from '@xstate/react';
import { art } from '#content/art.ts';
import { contactForm as copy } from '#content/contact.ts';
import { Dialog } from '#ui/dialog.tsx';
import { ContactForm } from './contact-form.tsx';
import { contactFlow } from './flow.ts';

export function send({ type, subject }: { type: 'open'; subject?: string }) {
  const actor = contactFlow.arrive();
  if (subject) actor.send({ type: 'change', answers: { subject } });
  actor.send({ type });
}

export function View() {
  const actor = contactFlow.actor();
  return (
    <Dialog
      open={useSelector(actor, (state) => state.matches({ dialog: 'open' }))}
      onClose={() => actor.send({ type: 'close' })}
      title={copy.dialogTitle}
      description={copy.dialogLead}
      artwork={art('dove', 'tall', 'ruby')}
    >
      <ContactForm />
    </Dialog>
  );
}
