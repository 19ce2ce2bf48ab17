import type { Pattern } from './list';
import type { Span } from './markup';
import type { Prose, Word } from './prose';

/** The regex at work just now, so that one which is cut short can be named. */
export const running: { pattern?: Pattern } = {};

/** Stands in for code and quotations. */
const MASK = '\ufffc';

const compiled = new WeakMap<Pattern, RegExp>();

/** Runs a regex over the words in its scope, set out as the text that they are without Markdown. */
export function findRegex(pattern: Pattern, prose: Prose, inScope: (word: Word) => boolean): Span[] {
  if (pattern.test.kind !== 'regex') return [];
  const regex = compiled.get(pattern) ?? new RegExp(pattern.test.source, pattern.test.flags);
  compiled.set(pattern, regex);
  const words = prose.words.filter(inScope);
  const { text, ends } = setOut(words, prose.message, pattern.family.safety);

  running.pattern = pattern;
  const matches = Array.from(text.matchAll(regex));
  running.pattern = undefined;

  let at = 0;
  const wordAt = (offset: number) => {
    while (offset >= (ends[at] ?? Infinity)) at++;
    return words[at] ?? words.at(-1);
  };
  return matches.flatMap(({ index, 0: matched }) => {
    const [first, last] = [wordAt(index), wordAt(index + matched.trimEnd().length - 1)];
    return first && last ? [{ start: first.start, end: last.end }] : [];
  });
}

function setOut(words: Word[], message: string, readsQuoted: boolean): { text: string; ends: number[] } {
  let text = '';
  const ends = words.map((word, at) => {
    const between = message.slice(words[at - 1]?.end ?? word.start, word.start);
    text += between.includes('\n') ? '\n' : /\s/.test(between) ? ' ' : '';
    text += word.quoted && !readsQuoted ? MASK : word.text;
    return text.length;
  });
  return { text, ends };
}
