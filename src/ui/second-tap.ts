// A button often gives way to another control: a dialog opens or closes, or a step changes. The
// second half of a double tap was meant for the button, so it must not press what took its place.

const DOUBLE_TAP_MS = 500;

/** How far apart the two halves may land, in pixels. */
const tolerance = (pointerType: string) => (pointerType === 'mouse' ? 4 : 30);

let last: { button: Element; x: number; y: number; at: number } | undefined;
let ignoring = false;

/** Call when a response changes the page, since the visitor may be about to tap again. */
export function expectSecondTap() {
  if (last) last.at = performance.now();
}

function detectSecondTap({ target, clientX: x, clientY: y, pointerType }: PointerEvent) {
  if (!(target instanceof Element)) return;
  const at = performance.now();
  ignoring =
    last !== undefined &&
    at - last.at < DOUBLE_TAP_MS &&
    Math.hypot(x - last.x, y - last.y) <= tolerance(pointerType) &&
    !last.button.contains(target);
  const button = target.closest('a, button');
  if (!ignoring) last = button ? { button, x, y, at } : undefined;
}

/** Called once by the shell. Returns a clean-up function. */
export function ignoreSecondTaps() {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  function reset() {
    last = undefined;
    ignoring = false;
  }
  function swallow(event: Event) {
    if (!ignoring) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'click') ignoring = false;
  }
  addEventListener('pointerdown', detectSecondTap, options);
  for (const type of ['pointerdown', 'mousedown', 'click'])
    addEventListener(type, swallow, options);
  for (const type of ['keydown', 'input', 'pointercancel']) addEventListener(type, reset, options);
  return () => {
    stop.abort();
    reset();
  };
}
