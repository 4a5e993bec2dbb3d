import { onWindow } from './page-events.ts';

let held: Window | null = null;

/** The tab has no stylesheet, and inherits a content security policy that would refuse one. */
function showWaiting({ document: page }: Window, message: string) {
  const viewport = Object.assign(page.createElement('meta'), {
    name: 'viewport',
    content: 'width=device-width',
  });
  page.head.append(viewport);
  page.documentElement.lang = document.documentElement.lang;
  page.title = message;
  page.body.textContent = message;
  page.body.style.cssText = `margin: 40vh 1rem 0; text-align: center; font: 1.25rem system-ui; background: ${getComputedStyle(document.documentElement).backgroundColor}; color: #fbf7ef`;
}

/** Call during a click. Gives the function that closes the tab, unless `goTo` has used it. */
export function holdNewTab(message: string) {
  // With `noopener` there would be no handle, so `opener` is cleared by hand.
  held = window.open('', '_blank');
  if (held) {
    held.opener = null;
    showWaiting(held, message);
  }
  function release() {
    held?.close();
    held = null;
  }
  const stopWatching = onWindow(['pagehide'], release);
  return () => {
    stopWatching();
    release();
  };
}

/** Opens `url` in the held tab, or in this one if that was never opened, blocked or closed. */
export function goTo(url: string) {
  const tab = held?.closed ? null : held;
  held = null;
  if (tab) tab.location.replace(url);
  else location.assign(url);
  return tab ? 'new tab' : 'this tab';
}
