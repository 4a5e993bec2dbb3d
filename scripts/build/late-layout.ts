/**
 * Inlined in every page, which at first lays out only what is near the screen (see the global
 * styles). The rest is laid out at once when positions matter: on a scroll, before End or focus picks
 * its target, and for a reload or a return from another site. End then makes its own jump, since
 * Chrome now and then drops a smooth scroll that starts as the page changes height.
 */
export const lateLayout = `{
  const layOut = () => document.documentElement.toggleAttribute('data-laid-out', true);
  addEventListener('scroll', () => scrollY > 0 && layOut());
  addEventListener('keydown', (event) => {
    if (event.key !== 'End' || document.documentElement.hasAttribute('data-laid-out')) return;
    layOut();
    if (event.target.closest('input, textarea, select, [role]')) return;
    event.preventDefault();
    scrollTo(0, document.documentElement.scrollHeight);
  });
  addEventListener('focusin', ({ target }) => target.closest('section + section, footer') && layOut());
  if (performance.getEntriesByType('navigation')[0]?.type !== 'navigate') layOut();
}`.replaceAll(/\n\s*/g, '');
