/** Listens on the window, and gives the function that stops listening. */
export function onWindow(types: string[], listener: (event: Event) => void) {
  const stop = new AbortController();
  for (const type of types) addEventListener(type, listener, { signal: stop.signal });
  return () => stop.abort();
}

/** The connection or the visitor is back. Phones show a tab again without focusing it. */
export const onReturn = (listener: () => void) =>
  onWindow(['online', 'focus', 'visibilitychange'], () => {
    if (!document.hidden) listener();
  });
