// Ranges stand in for `\p{L}`, which alone would take a tenth of a hook's start to compile.
export const LETTER = '[a-z0-9\\u00c0-\\u1fff]';

/**
 * A word or any other single character, in folded text. So a phrase in Chinese, Japanese or Korean matches character
 * by character, however it is spaced. The marks of Markdown emphasis and code are passed over.
 */
export const WORD = `${LETTER}+(?:['_]${LETTER}+)*|[^\\s*_~\`\\ufe0f]`;

const PLAIN_FORMS: Record<string, string> = {
  '’': "'",
  '‘': "'",
  ʼ: "'",
  '？': '?',
  '！': '!',
  '：': ':',
  '，': ',',
  // The only letter whose lower case is longer.
  İ: 'i',
};
const VARIANTS = new RegExp(`[${Object.keys(PLAIN_FORMS).join('')}]`, 'g');

/** Lower case with plain punctuation, and every character still at its offset. */
export function fold(text: string): string {
  return text.replace(VARIANTS, (character) => PLAIN_FORMS[character] ?? character).toLowerCase();
}

export const SHORTEST_STEM = 3;

export const BUCKETS = 1024;

/** A hash of the first three characters, so that a word and any stem of it fall into one bucket. */
export function bucketOf(word: string): number {
  const second = word.length > 1 ? word.charCodeAt(1) : 0;
  const third = word.length > 2 ? word.charCodeAt(2) : 0;
  return ((word.charCodeAt(0) * 37 + second) * 37 + third) % BUCKETS;
}

export function isWord(text: string, expected: string): boolean {
  return text === expected || (expected[expected.length - 1] === '*' && text.startsWith(expected.slice(0, -1)));
}
