import { CatchBoundary } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { loadFailedEvent } from '#ui/use-deferred.ts';

const nothing = () => null;
const showNotice = () => dispatchEvent(new Event(loadFailedEvent));

/** A crash in here costs the visitor this part alone. */
export function Isolated({ children }: { children: ReactNode }) {
  return (
    <CatchBoundary getResetKey={nothing} errorComponent={nothing} onCatch={showNotice}>
      {children}
    </CatchBoundary>
  );
}
