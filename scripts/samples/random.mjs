/** The generator's only source of chance, so that the same wording always gives the same files. */
let state = 2026;

export function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

export const chance = (probability) => random() < probability;
export const between = (low, high) => low + Math.floor(random() * (high - low + 1));
export const pick = (items) => items[between(0, items.length - 1)];
export const hex = (length) => Array.from({ length }, () => between(0, 15).toString(16)).join('');

/** One of the keys, each as likely as its whole-number weight. */
export const weighted = (weights) => pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key)));
