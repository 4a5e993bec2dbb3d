// Whatever covers the page gets one history entry of its own, so that Back closes it and keeps the
// page. The entry copies the router's state and bypasses the router, which has nothing to redraw.
import type { RouterHistory } from '@tanstack/react-router';
import { useEffect, useEffectEvent } from 'react';

const layers = new Set<() => void>();
let leaving: Promise<void> | undefined;

const onLayerEntry = () => history.state?.layer === true;

function closeLayers() {
  for (const close of layers) close();
  layers.clear();
}

/** Adds or leaves the entry, so that it is there exactly while a layer is open. */
async function matchHistory() {
  if (layers.size === 0 && onLayerEntry()) {
    leaving ??= new Promise((left) => {
      addEventListener('popstate', () => left((leaving = undefined)), {
        once: true,
        capture: true,
      });
      history.back();
    });
  }
  await leaving;
  if (layers.size > 0 && !onLayerEntry()) {
    History.prototype.pushState.call(history, { ...history.state, layer: true }, '');
  }
}

/** Called once by the shell. Returns a clean-up function. */
export function closeLayersOnBack(routes: RouterHistory) {
  const stop = new AbortController();
  addEventListener(
    'popstate',
    (event) => {
      if (event.state?.key === routes.location.state.key) event.stopPropagation();
      if (leaving) return;
      closeLayers();
      void matchHistory();
    },
    { capture: true, signal: stop.signal },
  );
  // A link waits until the entry is gone, or Back would later stop there for nothing.
  const unblock = routes.block({
    enableBeforeUnload: false,
    async blockerFn({ action }) {
      if (action !== 'PUSH' && action !== 'REPLACE') return false;
      closeLayers();
      await matchHistory();
      return false;
    },
  });
  // A reload closes the layer, but not its entry.
  void matchHistory();
  return () => {
    stop.abort();
    unblock();
  };
}

/** `onClose` also runs if the layer crashes or its page goes, so that it is not left open unseen. */
export function useCloseOnBack(open: boolean, onClose: () => void) {
  const close = useEffectEvent(onClose);
  useEffect(() => () => close(), []);
  useEffect(() => {
    if (!open) return;
    const layer = () => close();
    layers.add(layer);
    void matchHistory();
    return () => {
      layers.delete(layer);
      void matchHistory();
    };
  }, [open]);
}
