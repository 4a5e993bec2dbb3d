import { useSelector } from '@xstate/react';
import { type RefObject, useEffect } from 'react';
import { createActor } from 'xstate';
import { visitActor } from '#effects/visit.ts';
import { chatPanel } from '#machines/chat-panel.ts';
import { useCloseOnBack } from '#ui/back-closes.ts';
import { ChatPanel } from './chat-panel.tsx';

const chatActor = visitActor((options) => createActor(chatPanel, options));

export const send = (event: { type: 'toggle' }) => chatActor().start().send(event);

/** The button is already on the page, and is updated in place: replacing it would drop its focus. */
export function View({ button }: { button: RefObject<HTMLElement | null> }) {
  const actor = chatActor();
  const open = useSelector(actor, (snapshot) => snapshot.matches('open'));
  useCloseOnBack(open, () => actor.send({ type: 'dismiss' }));

  useEffect(() => {
    const element = button.current;
    if (!open || !element) return;
    element.setAttribute('aria-expanded', 'true');
    return () => {
      element.setAttribute('aria-expanded', 'false');
      // Ark would hand focus back later, and take it from the page that Book a Call opens.
      queueMicrotask(() => element.focus());
    };
  }, [button, open]);

  return open && <ChatPanel actor={actor} button={button} />;
}
