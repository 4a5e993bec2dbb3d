// A browser's translator swaps each text node for a `font` element. React keeps the text node, so
// it would throw on removing it, and its changes to it would not show. Here the node is put back
// the moment React touches it, and the translator then translates it afresh.

const translations = new WeakMap<Node, Element>();

function putBack(node: Node) {
  if (!node.parentNode) translations.get(node)?.replaceWith(node);
  return node.parentNode;
}

function trackText(text: Text, font: Element, parent: Node) {
  translations.set(text, font);
  Object.defineProperty(text, 'nodeValue', {
    configurable: true,
    get: () => text.data,
    set(value: string) {
      text.data = value;
      putBack(text);
    },
  });
  // The translator may merge neighbouring text nodes into one `font`, and then only one can be put
  // back. React would throw on removing the others or inserting before them, so these allow for it.
  const { removeChild, insertBefore } = Node.prototype;
  Object.assign(parent, {
    removeChild: (child: Node) => (putBack(child) ? removeChild.call(parent, child) : child),
    insertBefore: (child: Node, next: Node | null) =>
      insertBefore.call(parent, child, next && putBack(next) ? next : null),
  });
}

const isFont = (node: Node | null) => node instanceof HTMLElement && node.localName === 'font';

/** Starts watching for a translator's changes, and returns a function that stops watching. */
export function supportTranslation() {
  const observer = new MutationObserver((changes) => {
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const font = [...addedNodes, previousSibling, nextSibling].find(isFont);
      for (const node of removedNodes) {
        if (font instanceof Element && node instanceof Text) trackText(node, font, target);
      }
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}
