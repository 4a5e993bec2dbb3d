import { useActorRef, useSelector } from '@xstate/react';
import { type RefObject, useEffect } from 'react';
import { actorOptions } from '#effects/actor-options.ts';
import { chatPanel } from '#machines/chat-panel.ts';
import { ChatPanel } from './chat-panel.tsx';

type ChatProps = { button: RefObject<HTMLElement | null>; presses: number };

/** Runs the machine for a button that is already on the page: replacing it would drop its focus. */
export function Chat({ button, presses }: ChatProps) {
  const actor = useActorRef(chatPanel, { ...actorOptions });
  const open = useSelector(actor, (snapshot) => snapshot.matches('open'));

  useEffect(() => {
    if (presses > 0) actor.send({ type: 'toggle' });
  }, [actor, presses]);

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
