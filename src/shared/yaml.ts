/** Loaded on first use: it takes as long as starting Node, and most commands do not need it. */
export function yaml(): typeof import('yaml') {
  return require('yaml');
}

/** Where the key or list item at this path starts in the text. If there is none, where the nearest one above it does. */
export function offsetOf(node: unknown, [next, ...rest]: PropertyKey[]): number {
  const { isMap, isNode, isSeq } = yaml();
  const own = (isNode(node) && node.range?.[0]) || 0;
  if (next === undefined) return own;
  if (isSeq(node)) return offsetOf(node.items[Number(next)], rest) || own;
  const pair = isMap(node) ? node.items.find(({ key }) => String(key) === String(next)) : undefined;
  if (!pair) return own;
  return (rest.length > 0 && offsetOf(pair.value, rest)) || offsetOf(pair.key, []);
}
