import { Portal } from '@ark-ui/react/portal';
import { Toaster as ArkToaster, createToaster, Toast } from '@ark-ui/react/toast';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { css } from '#panda/css';
import { IconButton } from './icon-button.tsx';
import { toastQueue } from './toast.ts';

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

const edge = '0.75rem';
const offsets = {
  top: 'calc(var(--toast-top, var(--header-height)) + 0.5rem)',
  right: edge,
  bottom: edge,
  left: edge,
};

export function Toaster() {
  // At the top, because a form's button, the wizard's and the chat button are all at the bottom.
  const [toaster] = useState(() =>
    createToaster({ placement: 'top-end', gap: 8, offsets, duration: 8000 }),
  );

  useEffect(() => {
    function showWaiting() {
      for (const { title, description, tone = 'success' } of toastQueue.take()) {
        // The newest replaces the last, so that a pile of them never reaches down to the form.
        toaster.remove();
        toaster.create({ title, description, type: tone });
      }
    }
    // Ark's machine starts listening to its store in a microtask.
    queueMicrotask(showWaiting);
    return toastQueue.subscribe(() => queueMicrotask(showWaiting));
  }, [toaster]);

  return (
    <Portal>
      <ArkToaster toaster={toaster} data-tone="light">
        {({ id, title, description, type }) => (
          <Toast.Root key={id} className={root}>
            {type === 'error' ? (
              <CircleAlert className={css({ color: 'danger' })} />
            ) : (
              <CircleCheck className={css({ color: 'tick' })} />
            )}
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
