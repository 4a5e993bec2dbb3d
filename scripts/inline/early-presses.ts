// Before React hydrates, a button does nothing, a form is posted by the browser and a video's poster
// is a link to the video. So this holds the last press and repeats it after hydration. If the scripts
// fail, or keep a press waiting too long, whatever works without them is let through. A button marked
// `data-live` is never held: it is the retry button shown after a crash, when hydration may never finish.
const TIMEOUT_MS = 8000;

const stop = new AbortController();
const options = { capture: true, signal: stop.signal };
let held: HTMLElement | undefined;
let hasFailed = false;

const repeat = (pressed = held) =>
  pressed instanceof HTMLFormElement ? pressed.requestSubmit() : pressed?.click();

function hold(event: Event, selector: string) {
  const target = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
  if (!target) return;
  event.preventDefault();
  event.stopPropagation();
  if (!held && !hasFailed) setTimeout(giveUp, TIMEOUT_MS);
  held = target;
}

function onClick(event: MouseEvent) {
  const working = hasFailed ? ', [formaction], [method=post] *' : '';
  const button = `button:not([popovertarget], [data-live]${working})`;
  const isLink = hasFailed || event.metaKey || event.ctrlKey || event.shiftKey;
  hold(event, isLink ? button : `${button}, [data-early-poster]`);
}

function giveUp() {
  if (stop.signal.aborted) return;
  hasFailed = true;
  const pressed = held;
  held = undefined;
  repeat(pressed);
}

function onHydrated() {
  stop.abort();
  repeat();
}

addEventListener('click', onClick, options);
addEventListener('submit', (event) => hold(event, hasFailed ? '[method=dialog]' : 'form'), options);
addEventListener('error', ({ target }) => target instanceof HTMLScriptElement && giveUp(), options);
addEventListener('clerestory:hydrated', onHydrated, options);
