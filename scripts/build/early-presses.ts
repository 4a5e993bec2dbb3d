/**
 * Inlined in every page. Until the scripts arrive a button does nothing and a form would reload
 * the page, so the last press is held and repeated once the page is live.
 */
export const earlyPresses = `{
  const stop = new AbortController();
  let repeat;
  const hold = (type, find, act) => addEventListener(type, (event) => {
    const target = find(event.target);
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    repeat = () => target[act]();
  }, { capture: true, signal: stop.signal });
  hold('click', (target) => target.closest('button:not([popovertarget])'), 'click');
  hold('submit', (form) => form, 'requestSubmit');
  addEventListener('clerestory:hydrated', () => { stop.abort(); repeat?.(); }, { once: true });
}`.replaceAll(/\n\s*/g, '');
