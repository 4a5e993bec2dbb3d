import { Portal } from '@ark-ui/react/portal';
import { Tooltip } from '@ark-ui/react/tooltip';
import { useEffect, useState } from 'react';
import { css } from '#panda/css';

const openDelay = 700;
/** For this long after one tooltip closes, the next opens at once. */
const skipDelay = 300;
/** Time for the pointer to cross from a button onto its tooltip. */
const closeDelay = 100;

function useTooltipAnchor() {
  const [anchor, setAnchor] = useState<HTMLElement>();

  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    let pointedAt: HTMLElement | undefined;
    let warmUntil = 0;
    let timer = 0;

    function show(element: HTMLElement | undefined, delay = 0) {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        warmUntil = element ? Infinity : Math.min(warmUntil, performance.now() + skipDelay);
        setAnchor(element);
      }, delay);
    }

    function onPointerOver({ target, pointerType }: PointerEvent) {
      if (pointerType === 'touch' || !(target instanceof Element)) return;
      if (target.closest('[role=tooltip]')) return clearTimeout(timer);
      const element = target.closest<HTMLElement>('[data-tooltip]') ?? undefined;
      if (element && element === pointedAt) return;
      pointedAt = element;
      if (element) show(element, performance.now() < warmUntil ? 0 : openDelay);
      else show(undefined, closeDelay);
    }

    // Only on Tab: a dialog that focuses its own close button should not open with a tooltip.
    function onKeyUp({ key, target }: KeyboardEvent) {
      if (key === 'Tab' && target instanceof HTMLElement && target.dataset.tooltip) show(target);
    }

    addEventListener('pointerover', onPointerOver, options);
    addEventListener('keyup', onKeyUp, options);
    for (const type of ['keydown', 'pointerdown', 'focusout']) {
      addEventListener(type, () => show(undefined), options);
    }
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);

  return anchor;
}

const content = css({
  zIndex: 'tooltip',
  px: '3',
  py: '1.5',
  bg: 'ink',
  color: 'paper',
  border: '1px solid {colors.edge}',
  borderRadius: 'sm',
  fontSize: 'xs',
  fontWeight: 'medium',
  animation: 'fade 0.12s',
});

/**
 * One tooltip for every `data-tooltip` on the site. Wrapping each button instead would remount it,
 * and drop its focus, when this module arrives.
 */
export function Tooltips() {
  const anchor = useTooltipAnchor();
  const label = anchor?.dataset.tooltip;
  if (!label) return null;
  return (
    <Tooltip.Root
      key={label}
      open
      interactive
      closeOnEscape={false}
      positioning={{ strategy: 'fixed', getAnchorElement: () => anchor }}
    >
      <Portal>
        <Tooltip.Positioner>
          <Tooltip.Content className={content}>{label}</Tooltip.Content>
        </Tooltip.Positioner>
      </Portal>
    </Tooltip.Root>
  );
}
