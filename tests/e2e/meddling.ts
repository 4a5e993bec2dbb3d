// What a browser can do to a page without being asked.
import type { Page } from '@playwright/test';

/** As Chrome does, each text gives way to `font` elements, now and later. */
export const translate = (page: Page) =>
  page.evaluate(() => {
    function swap() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest('font, script, style, textarea'))
          continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).textContent = text.data;
        text.replaceWith(font);
      }
    }
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(swap).observe(document.body, changes);
    swap();
  });

/** Even looking at storage throws, as it does where cookies are blocked. */
export const blockStorage = (page: Page) =>
  page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
