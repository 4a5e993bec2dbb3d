import { useEffect } from 'react';
import { reloadIfReplaced } from '#effects/deploy.ts';

/** For an error screen: if a new build is the cause, the tab moves to it. */
export function useNewBuild() {
  useEffect(() => void reloadIfReplaced(), []);
}
