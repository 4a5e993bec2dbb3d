import { useActorRef, useSelector } from '@xstate/react';
import { MessageCircle } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { navigation } from '#content/navigation.ts';
import { actorOptions } from '#effects/actor-options.ts';
import { chatPanel } from '#machines/chat-panel.ts';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { useDeferred } from '#ui/use-deferred.ts';
import { useGiveWay } from './use-give-way.ts';

const floating = css({
  position: 'fixed',
  right: { base: '3', md: '6' },
  bottom: { base: '3', md: '6' },
  zIndex: 'chat',
  px: { base: '3.5', md: '5' },
  borderColor: 'night/20',
  boxShadow: 'float',
  _expanded: { zIndex: 'dialog' },
  '&[data-away]:not(:focus-visible, [aria-expanded=true])': { opacity: 0, pointerEvents: 'none' },
  '@media (scripting: none), print': { display: 'none' },
});

export function ChatWidget() {
  const actor = useActorRef(chatPanel, { ...actorOptions });
  const open = useSelector(actor, (snapshot) => snapshot.matches('open'));
  const panel = useDeferred(() => import('./chat-panel.tsx'), open);
  const button = useRef<HTMLButtonElement>(null);
  useGiveWay(button);

  // Ark would hand focus back a moment later, and take it from the page that Book a Call opens.
  useEffect(() => {
    const element = button.current;
    if (open) return () => queueMicrotask(() => element?.focus());
  }, [open]);

  return (
    <aside aria-label={navigation.chat}>
      <Button
        ref={button}
        variant="gold"
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => actor.send({ type: 'toggle' })}
        className={floating}
      >
        <MessageCircle size={22} />
        <span className={css({ srOnly: { base: true, md: false } })}>{navigation.chat}</span>
      </Button>
      {open && panel && <panel.ChatPanel actor={actor} button={button} />}
    </aside>
  );
}
