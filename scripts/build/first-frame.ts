// A page's first frame holds only its first section, which a slow phone then paints about 200 ms
// sooner. The whole page follows in the next frame, before anyone can scroll. A reload, Back or a
// link to an anchor must find a place further down, so those get the whole page at once.

// A section marked `data-overlap` reaches into the first screen, so it stays.
export const firstFrameStyle = `
  [data-first-frame] main { min-height: 400vh }
  [data-first-frame] :is(main > section ~ :not([data-overlap]), body > footer) { display: none }`;

export const firstFrameScript = `{
  const mark = (isOn) => document.documentElement.toggleAttribute('data-first-frame', isOn);
  mark(!location.hash && performance.getEntriesByType('navigation')[0]?.type === 'navigate');
  addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => setTimeout(mark, 0, false)));
  addEventListener('clerestory:hydrated', () => mark(false));
}`;
