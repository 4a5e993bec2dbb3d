// A page's first frame holds only its first section, which a slow phone then paints about 200 ms
// sooner. The whole page follows in the next frame, before anyone can scroll. A reload, Back or a
// link to an anchor must find a place further down, so those get the whole page at once.
const mark = (isOn: boolean) => document.documentElement.toggleAttribute('data-first-frame', isOn);

const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
mark(!location.hash && navigation?.type === 'navigate');
addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => setTimeout(mark, 0, false)));
addEventListener('clerestory:hydrated', () => mark(false));
