import { onWindow } from './page-events.ts';

const GRACE_MS = 1000;

/** No prompt after a mail or phone link, which fires `beforeunload` though the page stays. */
export function promptBeforeLeaving() {
  let linkClickedAt = -Infinity;
  return onWindow(['click', 'beforeunload'], (event) => {
    const { target, type } = event;
    if (type === 'beforeunload') {
      if (performance.now() - linkClickedAt > GRACE_MS) event.preventDefault();
    } else if (target instanceof Element && target.closest('[href^="mailto:"], [href^="tel:"]')) {
      linkClickedAt = performance.now();
    }
  });
}
