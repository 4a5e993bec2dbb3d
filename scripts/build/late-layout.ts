/**
 * Inlined in every page, which at first lays out only what is near the screen (see the global
 * styles). The rest is laid out at once when positions matter: on a scroll, before End or focus picks
 * its target, and for a reload or a return from another site.
 */
export const lateLayout = `{
  const layOut = () => document.documentElement.toggleAttribute('data-laid-out', true);
  addEventListener('scroll', () => scrollY > 0 && layOut());
  addEventListener('keydown', ({ key }) => key === 'End' && layOut());
  addEventListener('focusin', ({ target }) => target.closest('section + section, footer') && layOut());
  if (performance.getEntriesByType('navigation')[0]?.type !== 'navigate') layOut();
}`.replaceAll(/\n\s*/g, '');
