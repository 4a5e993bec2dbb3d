// Before React hydrates, a button does nothing, a form reloads the page and a video's poster is a
// link to the video. So this holds the last press and repeats it after hydration. If the scripts
// fail to load, posters work as links again. A button marked `data-live` is never held: it is the
// retry button shown after a crash, when hydration may never finish.
const stop = new AbortController();
const options = { capture: true, signal: stop.signal };
let held: HTMLElement | undefined;
let hasFailed = false;

const repeat = () => (held instanceof HTMLFormElement ? held.requestSubmit() : held?.click());

function hold(event: Event, selector: string) {
  const target = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
  if (!target) return;
  event.preventDefault();
  event.stopPropagation();
  held = target;
}

function onClick(event: MouseEvent) {
  const button = 'button:not([popovertarget], [data-live])';
  const isLink = hasFailed || event.metaKey || event.ctrlKey || event.shiftKey;
  hold(event, isLink ? button : `${button}, [data-early-poster]`);
}

function onError({ target }: Event) {
  if (!(target instanceof HTMLScriptElement)) return;
  hasFailed = true;
  repeat();
}

function onHydrated() {
  stop.abort();
  repeat();
}

addEventListener('click', onClick, options);
addEventListener('submit', (event) => hold(event, 'form'), options);
addEventListener('error', onError, options);
addEventListener('clerestory:hydrated', onHydrated, options);
