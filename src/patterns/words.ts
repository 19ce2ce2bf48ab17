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

/** A word and any stem of it share their key. */
export function keyOf(word: string): string {
  return word.slice(0, SHORTEST_STEM);
}
