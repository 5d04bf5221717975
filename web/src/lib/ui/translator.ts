/**
 * A browser's translator swaps each text node for `<font>` elements, while Svelte goes on writing to the node that has
 * gone. So that node is put back, empty, beside its translation. When it changes or goes, the translation is dropped,
 * and the translator does the new text afresh.
 */

/** By parent: the emptied nodes, with what they said. */
const emptied = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node) => node.nodeName === "FONT";

function keepInPlace({ target, removedNodes, nextSibling }: MutationRecord): void {
  const texts = emptied.get(target) ?? new Map<Text, string>();
  emptied.set(target, texts);
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    if (!texts.has(node)) texts.set(node, node.data);
    node.data = "";
  }
}

function dropTranslation(parent: Node): void {
  for (const [node, said] of emptied.get(parent) ?? []) node.data = said;
  emptied.delete(parent);
  for (const node of [...parent.childNodes].filter(isTranslation)) node.remove();
}

export function followTranslator(): void {
  const observer = new MutationObserver((records) => {
    const translated = new Set(
      records.filter((each) => [...each.addedNodes].some(isTranslation)).map((each) => each.target),
    );
    const outdated = new Set<Node>();
    // Backwards, so that each node's next sibling is already in its place.
    for (const record of records.reverse()) {
      const { type, target, removedNodes } = record;
      const parent = type === "childList" ? target : target.parentNode;
      if (type === "childList" && translated.has(target)) keepInPlace(record);
      else if (parent && emptied.get(parent)?.delete(target as Text)) outdated.add(parent);
      else if (parent && emptied.has(parent) && removedNodes.length) outdated.add(parent);
    }
    outdated.forEach(dropTranslation);
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
