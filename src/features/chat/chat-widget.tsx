import { MessageCircle } from 'lucide-react';
import { useRef } from 'react';
import { navigation } from '#content/navigation.ts';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { late } from '#ui/late.tsx';
import { useAvoidOverlap } from './use-avoid-overlap.ts';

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

const chat = late(() => import('./chat.tsx'));

/** Only the button is in the first load. XState and the panel follow. */
export function ChatWidget() {
  const button = useRef<HTMLButtonElement>(null);
  useAvoidOverlap(button);

  return (
    <aside aria-label={navigation.chat}>
      <Button
        ref={button}
        variant="gold"
        aria-haspopup="dialog"
        aria-expanded={false}
        onClick={() => chat.send({ type: 'toggle' })}
        className={floating}
      >
        <MessageCircle size={22} />
        <span className={css({ srOnly: { base: true, md: false } })}>{navigation.chat}</span>
      </Button>
      <chat.Part button={button} />
    </aside>
  );
}
