// A page is prerendered with its first tab open, whatever `?tab=` says. This opens the tab that it
// names while the browser is still reading the markup, so that the wrong one never flashes. React
// sets the same attributes when it hydrates.
const asked = new URLSearchParams(location.search).get('tab');

const observer = new MutationObserver(() => {
  const tabs = [...document.querySelectorAll<HTMLElement>('[role=tab]')];
  const panels = document.querySelectorAll('[role=tabpanel]');
  if (!tabs.some((tab) => tab.dataset.value === asked)) return;
  tabs.forEach((tab, index) => {
    const isAsked = tab.dataset.value === asked;
    tab.setAttribute('aria-selected', String(isAsked));
    for (const part of [tab, panels[index]]) part?.toggleAttribute('data-selected', isAsked);
  });
});

if (asked) observer.observe(document, { childList: true, subtree: true });
addEventListener('DOMContentLoaded', () => observer.disconnect());
