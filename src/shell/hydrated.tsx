import { useEffect } from 'react';

/** Announces that buttons now work, so that a press made before they did can be repeated. */
export function Hydrated() {
  useEffect(() => {
    // A turn later, forms have taken in what was typed while the scripts were on their way.
    const timer = setTimeout(() => {
      document.documentElement.dataset.hydrated = '';
      dispatchEvent(new Event('clerestory:hydrated'));
    });
    return () => clearTimeout(timer);
  }, []);
  return null;
}
