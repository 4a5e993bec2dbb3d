import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';

/** On a new page, focus goes to its heading: screen readers announce it and Tab starts there. */
export function useHeadingFocus() {
  const router = useRouter();
  useEffect(
    () =>
      router.subscribe('onRendered', ({ fromLocation, pathChanged }) => {
        const heading = document.querySelector('h1');
        if (!fromLocation || !pathChanged || !heading) return;
        heading.tabIndex = -1;
        heading.focus({ preventScroll: true });
      }),
    [router],
  );
}
