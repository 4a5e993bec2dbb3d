import { Dialog } from '@ark-ui/react/dialog';
import { Portal } from '@ark-ui/react/portal';
import { Link } from '@tanstack/react-router';
import { type LucideIcon, X } from 'lucide-react';
import type { RefObject } from 'react';
import type { ActorRefFrom } from 'xstate';
import { chat } from '#content/chat.ts';
import { now } from '#effects/clock.ts';
import type { chatPanel } from '#machines/chat-panel.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { IconButton } from '#ui/icon-button.tsx';
import { hoursOn } from './hours.ts';

const backdrop = css({
  position: 'fixed',
  inset: '0',
  zIndex: 'popover',
  bg: 'night/60',
  animation: 'fade 0.15s',
});

const panel = css({
  position: 'fixed',
  right: { base: '3', md: '6' },
  bottom: { base: '18', md: '5.5rem' },
  zIndex: 'dialog',
  w: 'min(100vw - 1.5rem, 23rem)',
  maxH: 'calc(100dvh - 6.5rem)',
  overflowY: 'auto',
  p: '5',
  boxShadow: 'float',
  animation: 'rise 0.2s',
  // On a short screen it is more compact, to keep its hours in view and leave room for a toast.
  '@media (max-height: 760px)': {
    maxH: 'calc(100dvh - 8rem)',
    px: '4',
    py: '2',
    '& a': { py: '1' },
    '& h3': { mt: '3', mb: '1' },
    '& li': { py: '0' },
    '& > div': { mb: '0', gap: '1.5' },
  },
});

const option = css({
  display: 'flex',
  alignItems: 'center',
  gap: '4',
  px: '4',
  py: '2.5',
  border: '1px solid {colors.border}',
  borderRadius: 'control',
  bg: 'surface',
  _hover: { borderColor: 'accent' },
});

function OptionLabel(props: { icon: LucideIcon; label: string; description: string }) {
  return (
    <>
      <props.icon size={20} className={css({ color: 'accent' })} />
      <span className={css({ display: 'grid', lineHeight: 1.35 })}>
        <span className={css({ fontWeight: 'semibold' })}>{props.label}</span>{' '}
        <span className={css({ fontSize: 'sm', color: 'fg.muted' })}>{props.description}</span>
      </span>
    </>
  );
}

type ChatPanelProps = {
  actor: ActorRefFrom<typeof chatPanel>;
  button: RefObject<HTMLElement | null>;
};

export function ChatPanel({ actor, button }: ChatPanelProps) {
  const choose = () => actor.send({ type: 'choose an option' });

  return (
    // Not modal, which would switch off the button that toggles it.
    <Dialog.Root
      open
      modal={false}
      trapFocus
      closeOnInteractOutside
      restoreFocus={false}
      persistentElements={[() => button.current]}
      onOpenChange={() => actor.send({ type: 'dismiss' })}
    >
      <Portal>
        <Dialog.Backdrop className={backdrop} />
        <Dialog.Content data-chat data-tone="light" className={cx(card(), panel)}>
          <div
            className={css({
              display: 'flex',
              alignItems: 'center',
              justifyContent: 'space-between',
              mb: '3',
            })}
          >
            <Dialog.Title className={css({ textStyle: 'h3' })}>{chat.title}</Dialog.Title>
            <Dialog.CloseTrigger asChild>
              <IconButton label={chat.close} className={css({ mr: '-2' })}>
                <X size={20} />
              </IconButton>
            </Dialog.CloseTrigger>
          </div>
          <div className={css({ display: 'grid', gap: '2' })}>
            <Link to="/book-call" data-tone="dark" onClick={choose} className={option}>
              <OptionLabel {...chat.bookCall} />
            </Link>
            {chat.options.map(({ href, target, ...label }) => (
              <a
                key={href}
                href={href}
                target={target}
                rel="noreferrer"
                onClick={choose}
                className={option}
              >
                <OptionLabel {...label} />
              </a>
            ))}
          </div>
          <h3 className={css({ textStyle: 'eyebrow', color: 'accent', mt: '5', mb: '2' })}>
            {chat.hoursTitle}
          </h3>
          <ul className={css({ textStyle: 'small' })}>
            {hoursOn(now()).map(({ place, hours }) => (
              <li
                key={place}
                className={css({ display: 'flex', justifyContent: 'space-between', py: '0.5' })}
              >
                {place} <span className={css({ color: 'fg.muted' })}>{hours}</span>
              </li>
            ))}
          </ul>
        </Dialog.Content>
      </Portal>
    </Dialog.Root>
  );
}
