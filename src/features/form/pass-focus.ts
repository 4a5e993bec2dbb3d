/**
 * For a ref's clean-up. Removing a control would drop the keyboard's focus, so if `group` holds
 * it, `next` takes it once the page is redrawn.
 */
export function passFocus(group: Element | null, next: () => HTMLElement | null | undefined) {
  if (!group?.contains(document.activeElement)) return;
  queueMicrotask(() => next()?.focus({ preventScroll: true }));
}
