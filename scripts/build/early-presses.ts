/**
 * Inlined in every page. Before React hydrates, a button does nothing, a form reloads the page and a
 * video's poster is a link to the video. So this holds the last press and repeats it after hydration.
 * If the scripts fail to load, posters work as links again. A button marked `data-live` is never
 * held: it is the retry button shown after a crash, when hydration may never finish.
 */
export const earlyPresses = `{
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  let held, hasFailed;
  const repeat = () => held?.[held.requestSubmit ? 'requestSubmit' : 'click']();
  const hold = (event, target) => {
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    held = target;
  };
  addEventListener('click', (event) => {
    const isLink = hasFailed || event.metaKey || event.ctrlKey || event.shiftKey;
    const button = event.target.closest('button:not([popovertarget], [data-live])');
    hold(event, button ?? (!isLink && event.target.closest('[data-early-poster]')));
  }, options);
  addEventListener('submit', (event) => hold(event, event.target), options);
  addEventListener('error', ({ target }) => {
    if (target.type !== 'module') return;
    hasFailed = true;
    repeat();
  }, options);
  addEventListener('clerestory:hydrated', () => { stop.abort(); repeat(); }, { once: true });
}`;
