import { type RefObject, useEffect } from 'react';
import { onWindow } from '#effects/page-events.ts';

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Marks a floating element `data-away` while it would cover a form's button or active field, or a link in `data-keep-clear`. */
export function useAvoidOverlap(floating: RefObject<HTMLElement | null>) {
  useEffect(() => {
    function check() {
      const element = floating.current;
      if (!element) return;
      const area = element.getBoundingClientRect();
      const controls = [
        ...document.querySelectorAll('main form :is(button, :focus), [data-keep-clear] a'),
      ];
      const covers = controls.some((control) => overlap(area, control.getBoundingClientRect()));
      element.toggleAttribute('data-away', covers);
    }

    const stop = onWindow(['scroll', 'resize', 'focusin'], check);
    // A new page, or an error line, moves the buttons with no scroll.
    const observer = new ResizeObserver(check);
    observer.observe(document.querySelector('main') ?? document.body);
    return () => {
      stop();
      observer.disconnect();
    };
  }, [floating]);
}
