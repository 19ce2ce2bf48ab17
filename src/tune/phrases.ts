import type { Word } from '../patterns/prose';

const MOST_WORDS = 4;
const SHORTEST_LONE_WORD = 5;

/** Letters, or a mark that a phrase can hold as it is. Numbers and names with an underscore would not come again. */
const USABLE = /^(?:[\p{L}\p{M}']+|[,?:-])$/u;
const WEAK_START = /^(?:[,?:-]|the|a|an|and|it|is|of|to)$/;
const WEAK_END = /^(?:[,-]|the|a|an|and|of)$/;

/** The runs of words that would read well as a pattern. `words` are consecutive words of one message. */
export function phrasesIn(words: Word[], message: string): string[] {
  const phrases: string[] = [];
  const usable = words.map(({ text, quoted }) => !quoted && USABLE.test(text));
  words.forEach((first, start) => {
    if (WEAK_START.test(first.text)) return;
    const opensSentence = first.start === first.sentence.start;
    let phrase = '';
    for (let at = start; at < start + MOST_WORDS && usable[at]; at++) {
      const word = words[at];
      if (word?.sentence !== first.sentence) return;
      phrase += at > start && /\s/.test(message.charAt(word.start - 1)) ? ` ${word.text}` : word.text;
      if (WEAK_END.test(word.text)) continue;
      if (at > start || phrase.length >= SHORTEST_LONE_WORD) phrases.push(phrase);
      if (opensSentence) phrases.push(`^${phrase}`);
    }
  });
  return phrases;
}
