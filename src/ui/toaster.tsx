import { Portal } from '@ark-ui/react/portal';
import { Toaster as ArkToaster, createToaster, Toast } from '@ark-ui/react/toast';
import { CircleAlert, CircleCheck, LoaderCircle, X } from 'lucide-react';
import { useEffect } from 'react';
import { css } from '#panda/css';
import { IconButton } from './icon-button.tsx';

/** A `pending` toast stays until its topic's next one. */
export type ToastMessage = {
  title: string;
  description?: string;
  tone?: 'success' | 'error' | 'pending';
};

const root = css({
  display: 'flex',
  alignItems: 'flex-start',
  gap: '3',
  w: 'min(100vw - 1.5rem, 26rem)',
  p: '4',
  bg: 'surface',
  border: '1px solid {colors.border}',
  borderRadius: 'control',
  boxShadow: 'float',
  translate: 'var(--x) var(--y)',
  opacity: 'var(--opacity)',
  transition: 'translate 0.25s, opacity 0.2s',
});

// A toast goes beside the chat panel, or where there is no room, shrinks to its title over the bar.
// Should they still meet, the panel is on top.
const group = css({
  'body:has([data-chat]) &': {
    zIndex: 'calc({zIndex.dialog} - 1)!',
    lg: { '--toast-right': '25.25rem' },
    '@media (width < 64rem) and (max-height: 820px)': {
      '--toast-top': '-0.25rem',
      '& [data-part=root]': { py: '2.5', fontSize: 'sm' },
      '& [data-part=description]': { srOnly: true },
    },
  },
});

const edge = '0.75rem';
const offsets = {
  top: 'calc(var(--toast-top, var(--header-height)) + 0.5rem)',
  right: `var(--toast-right, ${edge})`,
  bottom: edge,
  left: edge,
};

// At the top, because a form's button, the wizard's and the chat button are all at the bottom.
const toaster = createToaster({
  placement: 'top-end',
  gap: 8,
  offsets,
  duration: 8000,
  pauseOnPageIdle: true,
});

const shown = new Map<string, string>();

export function send({ type: topic, message }: { type: string; message?: ToastMessage }) {
  // Ark's machine starts listening to its store in a microtask.
  queueMicrotask(() => {
    const last = shown.get(topic);
    if (last) toaster.remove(last);
    shown.delete(topic);
    if (!message) return;
    const { tone = 'success', ...words } = message;
    shown.set(topic, toaster.create({ ...words, type: tone === 'pending' ? 'loading' : tone }));
  });
}

function Icon({ type }: { type?: string }) {
  if (type === 'error') return <CircleAlert className={css({ color: 'danger' })} />;
  if (type === 'success') return <CircleCheck className={css({ color: 'tick' })} />;
  return <LoaderCircle className={css({ animation: 'spin 1s linear infinite' })} />;
}

export function View() {
  useEffect(() => () => void toaster.remove(), []);
  return (
    <Portal>
      <ArkToaster toaster={toaster} data-tone="light" className={group}>
        {({ id, title, description, type }) => (
          <Toast.Root key={id} className={root}>
            <Icon type={type} />
            <div className={css({ flex: '1', minW: '0' })}>
              <Toast.Title className={css({ fontWeight: 'semibold', lineHeight: 1.4 })}>
                {title}
              </Toast.Title>
              {description && (
                <Toast.Description className={css({ textStyle: 'small', color: 'fg.muted' })}>
                  {description}
                </Toast.Description>
              )}
            </div>
            <Toast.CloseTrigger asChild>
              <IconButton label="Dismiss notification" className={css({ m: '-2.5' })}>
                <X size={18} />
              </IconButton>
            </Toast.CloseTrigger>
          </Toast.Root>
        )}
      </ArkToaster>
    </Portal>
  );
}
