import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { css } from '#panda/css';
import { IconButton } from '#ui/icon-button.tsx';
import { scaleToFit, type Size } from './layout.ts';

const MARGIN = 8;
const ZOOM_STEP = 1.25;
/** Labels are 11 px at this scale. A larger chart scrolls instead of shrinking, until Fit is pressed. */
const MIN_READABLE_SCALE = 0.85;

const scroller = css({
  position: 'absolute',
  inset: '0',
  display: 'grid',
  overflow: 'auto',
  cursor: 'grab',
  userSelect: 'none',
  outlineOffset: '-3px',
  _active: { cursor: 'grabbing' },
});

const controls = css({
  position: 'absolute',
  bottom: '2',
  left: '2',
  display: 'flex',
  alignItems: 'center',
  bg: 'white',
  border: '1px solid {colors.line}',
  borderRadius: 'full',
  fontSize: 'xs',
});

/** The space for a chart in the viewport around an element. */
export function roomAround(element: HTMLElement): Size {
  const { offsetWidth, offsetHeight } = element.closest('section') ?? element;
  const spare = 2 * MARGIN + 2;
  return { width: offsetWidth - spare, height: offsetHeight - spare };
}

type ViewportProps = { size?: Size; control: ReactNode; children: ReactNode };

/** Zooms by scaling and pans by scrolling, so arrow keys, touch and focus all work natively. */
export function Viewport({ size, control, children }: ViewportProps) {
  const view = useRef<HTMLElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  const [zoom, setZoom] = useState<number | 'fit'>();
  const fitted = size && room ? Math.min(1.25, scaleToFit(size, room)) : 1;
  const scale = zoom === 'fit' ? fitted : (zoom ?? Math.max(MIN_READABLE_SCALE, fitted));

  /** Keeps the spot under the pointer, or else the middle, where it is. */
  function zoomBy(factor: number, pointer?: MouseEvent) {
    if (!view.current || !sheet.current) return;
    const frame = view.current.getBoundingClientRect();
    const x = pointer?.clientX ?? frame.x + frame.width / 2;
    const y = pointer?.clientY ?? frame.y + frame.height / 2;
    const before = sheet.current.getBoundingClientRect();
    flushSync(() => setZoom(Math.max(0.2, Math.min(3, scale * factor))));
    const after = sheet.current.getBoundingClientRect();
    const growth = after.width / before.width;
    view.current.scrollBy(
      after.x + (x - before.x) * growth - x,
      after.y + (y - before.y) * growth - y,
    );
  }

  // A pinch on a trackpad arrives as a wheel event with Ctrl held.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
  });

  const onKey = useEffectEvent(({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
    if (ctrlKey || metaKey || target instanceof HTMLTextAreaElement) return;
    if (key === '+' || key === '=') zoomBy(ZOOM_STEP);
    if (key === '-') zoomBy(1 / ZOOM_STEP);
    if (key === '0') setZoom('fit');
  });

  useEffect(() => {
    const element = view.current;
    if (!element) return;
    const stop = new AbortController();
    element.addEventListener('wheel', onWheel, { passive: false, signal: stop.signal });
    addEventListener('keydown', onKey, { signal: stop.signal });
    const observer = new ResizeObserver(() => setRoom(roomAround(element)));
    observer.observe(element);
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, []);

  function drag({ buttons, pointerType, movementX, movementY, target }: PointerEvent) {
    if (buttons !== 1 || pointerType !== 'mouse' || (target as Element).closest('button')) return;
    view.current?.scrollBy(-movementX, -movementY);
  }

  return (
    <div className={css({ position: 'relative', minH: '70vh', bg: 'sand' })}>
      <section
        ref={view}
        aria-label="Chart"
        aria-busy={!size}
        className={scroller}
        onPointerMove={drag}
      >
        <div className={css({ m: 'auto' })} style={{ padding: MARGIN }}>
          <div
            ref={sheet}
            className={css({ position: 'relative', overflow: 'clip' })}
            style={{ width: (size?.width ?? 0) * scale, height: (size?.height ?? 0) * scale }}
          >
            <div style={{ scale, transformOrigin: '0 0' }}>{children}</div>
          </div>
        </div>
      </section>
      <div className={controls}>
        <IconButton label="Zoom out (-)" onClick={() => zoomBy(1 / ZOOM_STEP)}>
          <ZoomOut size={18} />
        </IconButton>
        <output aria-label="Zoom">{Math.round(scale * 100)}%</output>
        <IconButton label="Zoom in (+)" onClick={() => zoomBy(ZOOM_STEP)}>
          <ZoomIn size={18} />
        </IconButton>
        <IconButton label="Fit (0)" onClick={() => setZoom('fit')}>
          <Maximize size={18} />
        </IconButton>
        {control}
      </div>
    </div>
  );
}
