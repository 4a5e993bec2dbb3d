import { useEffect, useReducer } from 'react';
import { onSaved } from '#effects/outbox-signal.ts';
import { useDeferred } from '#ui/use-deferred.ts';

/** The outbox starts when the page is idle, or at once if something is put in it. */
export function DeferredOutbox() {
  const [needed, need] = useReducer(() => true, false);
  useEffect(() => onSaved(need), []);
  const loaded = useDeferred(() => import('./outbox.tsx'), needed);
  return loaded && <loaded.Outbox />;
}
