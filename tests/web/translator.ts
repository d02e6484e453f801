/**
 * Runs in the page, and does to it what a browser's translation does: each text node is swapped for a
 * `<font>`. A swapped node that the site goes on to change is text that has frozen, and is listed in `frozen`.
 */
export function translatePage() {
  window.frozen = [];
  const swapped = new MutationObserver((changes) => {
    for (const { target, oldValue } of changes)
      if (target.data !== oldValue) window.frozen.push(`${oldValue} → ${target.data}`);
  });
  new MutationObserver(() => {
    const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest('font, textarea, head, noscript, [translate=no]'))
        continue;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      swapped.observe(node, { characterData: true, characterDataOldValue: true });
    }
  }).observe(document, { childList: true, subtree: true });
}
