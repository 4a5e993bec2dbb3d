async function publishedPage() {
  try {
    const response = await fetch(location.href, { cache: 'reload' });
    return response.status < 500 ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

const entryScript = /\/assets\/entry-client-[\w-]+\.js/;

/**
 * A new build removes the old one's files, and only a reload gets the new ones. After it the
 * builds match, so this cannot loop.
 */
export async function reloadIfReplaced() {
  const published = (await publishedPage())?.match(entryScript)?.[0];
  const replaced = published !== undefined && !document.querySelector(`script[src="${published}"]`);
  if (replaced) location.reload();
  return replaced;
}

/** Reloading while offline would swap the site for the browser's error page. */
export async function reloadIfReachable() {
  const reachable = (await publishedPage()) !== undefined;
  if (reachable) location.reload();
  return reachable;
}

/**
 * The router reloads blindly, even offline, when it recognises the browser's message for a missing
 * module. Rewording the error leaves the decision to `reloadIfReplaced`.
 */
export function preventRouterReload() {
  addEventListener('vite:preloadError', ({ payload }) => {
    payload.message = `Part of the site did not load. ${payload.message}`;
  });
}
