import { useSyncExternalStore } from 'react';
import { toastQueue } from '#ui/toast.ts';
import { useDeferred } from '#ui/use-deferred.ts';

const isToastWaiting = () => toastQueue.peek().length > 0;

/** Toasts and tooltips, which no first page needs. */
export function Overlays() {
  const toastWaits = useSyncExternalStore(toastQueue.subscribe, isToastWaiting, () => false);
  const toaster = useDeferred(() => import('#ui/toaster.tsx'), toastWaits);
  const tooltips = useDeferred(() => import('#ui/tooltips.tsx'), false);
  return (
    <>
      {toaster && <toaster.Toaster />}
      {tooltips && <tooltips.Tooltips />}
    </>
  );
}
