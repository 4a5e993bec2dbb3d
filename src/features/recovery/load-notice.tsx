import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { recovery } from '#content/recovery.ts';
import { reloadIfReplaced } from '#effects/deploy.ts';
import { onWindow } from '#effects/page-events.ts';
import { css } from '#panda/css';
import { IconButton } from '#ui/icon-button.tsx';
import { loadFailedEvent, loadRecoveredEvent } from '#ui/use-deferred.ts';
import { RetryButton } from './retry-button.tsx';

const strip = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '3',
  px: 'gutter',
  py: '2',
  bg: 'sand',
  textStyle: 'small',
  boxShadow: 'card',
});

/** Shows when a dialog, or another part that loads late, could not be fetched or has crashed. */
export function LoadNotice() {
  const [shown, setShown] = useState(false);

  useEffect(() => {
    let failing = false;
    return onWindow([loadFailedEvent, loadRecoveredEvent], async ({ type }) => {
      failing = type === loadFailedEvent;
      // The part may be mended while the server is asked for a newer build.
      setShown(failing && !(await reloadIfReplaced()) && failing);
    });
  }, []);

  if (!shown) return null;
  return (
    <div role="alert" className={strip}>
      {recovery.notice}
      <RetryButton size="sm" />
      <IconButton label={recovery.dismiss} onClick={() => setShown(false)}>
        <X size={18} />
      </IconButton>
    </div>
  );
}
