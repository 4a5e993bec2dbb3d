import { createContext, type ReactNode } from 'react';
import { useDeferredDialog } from '#features/form/deferred-dialog.ts';

export const OpenWizard = createContext<(() => void) | undefined>(undefined);

export function FreeSampleProvider({ children }: { children: ReactNode }) {
  const { loaded, presses, press } = useDeferredDialog(() => import('./wizard.tsx'));
  return (
    <OpenWizard value={press}>
      {children}
      {loaded && <loaded.Wizard presses={presses} />}
    </OpenWizard>
  );
}
