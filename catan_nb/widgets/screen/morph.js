// Bring a live element in line with fresh markup, touching only what differs. Keeping the other nodes
// keeps the focus, what was typed, and what a screen reader has already announced.

const keyOf = (node) => node.dataset?.key ?? node.dataset?.action;

export function morphChildren(parent, fresh) {
  const wanted = new Set([...fresh.childNodes].map(keyOf));
  const keyed = new Map();
  for (const node of [...parent.childNodes]) {
    if (keyOf(node) === undefined) continue;
    if (wanted.has(keyOf(node))) keyed.set(keyOf(node), node);
    else node.remove();
  }
  let cursor = parent.firstChild;
  const dropCursor = () => {
    const stale = cursor;
    cursor = cursor.nextSibling;
    stale.remove();
  };
  for (const next of [...fresh.childNodes]) {
    let match = keyed.get(keyOf(next));
    keyed.delete(keyOf(next));
    if (match) {
      while (cursor && cursor !== match && keyOf(cursor) === undefined) dropCursor();
    } else if (cursor && keyOf(next) === undefined && keyOf(cursor) === undefined) {
      match = cursor;
    }
    const node = match?.nodeName === next.nodeName ? morphNode(match, next) : next;
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
  while (cursor) dropCursor();
}

function morphNode(node, next) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== next.data) node.data = next.data;
    return node;
  }
  if (next.hasAttribute("data-unchanged") || node.isEqualNode(next)) return node;
  for (const { name } of [...node.attributes]) {
    if (!next.hasAttribute(name) && name !== "open") node.removeAttribute(name); // the reader unfolded it
  }
  for (const { name, value } of next.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (node.type === "range" && node !== document.activeElement) node.value = next.value;
  morphChildren(node, next);
  return node;
}
