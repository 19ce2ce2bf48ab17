import { messageOf } from '../shared/errors';
import type { Pattern, PatternSet, Step, Test } from './list';
import { ListError } from './list-error';
import { BUCKETS, bucketOf, fold, LETTER, SHORTEST_STEM, WORD } from './words';

const REGEX = /^\/(.+)\/([gimsu]*)$/s;
const GAP_OR_CHOICE = /(\.\.\.|…|\([^()|]*\|[^()]*\))/;
const CHOICE_IN_WORD = new RegExp(`${LETTER}\\([^()|]*\\||\\|[^()|]*\\)${LETTER}`);
const PHRASE_WORDS = new RegExp(`${LETTER}+\\*(?!\\*)|${WORD}`, 'g');
/** Each gap multiplies the work of a match that fails. */
const MOST_GAPS = 3;

/** Reads one entry of the list `name`: a `/regex/`, or else a phrase. */
export function compilePattern(name: string, entry: Omit<Pattern, 'test'>): Pattern {
  const refuse = (cause: string): never => {
    throw new ListError(name, entry.line, cause);
  };
  const text = entry.text.normalize();
  const [, source, flags = ''] = REGEX.exec(text) ?? [];
  return { ...entry, test: source ? compileRegex(source, flags, refuse) : compilePhrase(text, refuse) };
}

export function indexPatterns(patterns: Pattern[]): PatternSet {
  const firstWords: PatternSet['firstWords'] = Array.from({ length: BUCKETS }, () => []);
  patterns.forEach(({ test }, position) => {
    if (test.kind !== 'phrase') return;
    for (const word of new Set(firstWordsOf(test.steps))) firstWords[bucketOf(word)]?.push({ word, position });
  });
  const regexes = patterns.flatMap(({ test }, position) => (test.kind === 'regex' ? position : []));
  return {
    patterns,
    firstWords,
    regexes,
    extent: patterns.some(({ scope }) => scope === 'anywhere') ? 'whole' : 'ending',
  };
}

function firstWordsOf([first, ...rest]: Step[]): string[] {
  return (first ?? []).flatMap((run) => run[0] ?? firstWordsOf(rest));
}

function compileRegex(written: string, given: string, refuse: (cause: string) => never): Test {
  const source = written.replace(/[‘’]/g, "'");
  const flags = [...new Set(`gim${given}${/\\p\{/i.test(source) ? 'u' : ''}`)].join('');
  let regex: RegExp;
  try {
    regex = new RegExp(source, flags);
  } catch (error) {
    return refuse(`/${written}/ is not a valid regex (${messageOf(error).split(': ').at(-1)?.toLowerCase()})`);
  }
  if (regex.test('')) refuse(`the regex /${written}/ matches empty text, so it would match every message`);
  return { kind: 'regex', source, flags };
}

function compilePhrase(written: string, refuse: (cause: string) => never): Test {
  const opensSentence = written.startsWith('^');
  const text = fold(written.slice(opensSentence ? 1 : 0)).replace(/^(\.\.\.|…)|(\.\.\.|…)$/g, '');
  if (CHOICE_IN_WORD.test(text)) {
    refuse(`"${written}" has a choice inside a word. Write whole words, as in (fix|fixes), or a /regex/`);
  }
  const parts = text.split(GAP_OR_CHOICE);
  if (parts.some((part, at) => at % 2 === 0 && /\||\\[bdsw]|\.[*+]/.test(part))) {
    refuse(`"${written}" looks like a regex. Put it between slashes, or write a choice as (this|that)`);
  }
  const steps = parts.flatMap(toSteps);
  const firstGap = steps.includes(null) ? steps.indexOf(null) : steps.length;
  if (steps.slice(0, firstGap).every((step) => step?.some((run) => run.length === 0))) {
    refuse(`"${written}" has no word that must match`);
  }
  if (steps.filter((step) => step === null).length > MOST_GAPS) {
    refuse(`"${written}" has more than ${MOST_GAPS} gaps. Split it into shorter phrases`);
  }
  const short = steps.flat(2).find((word) => word?.endsWith('*') && word.length <= SHORTEST_STEM);
  if (short) refuse(`"${short}" needs at least ${SHORTEST_STEM} letters before the *`);
  return { kind: 'phrase', steps, opensSentence };
}

/** Splitting leaves plain text at the even positions, and a gap or a choice at the odd ones. */
function toSteps(part: string, position: number): Step[] {
  if (position % 2 === 1) return [part.startsWith('(') ? part.slice(1, -1).split('|').map(wordsOf) : null];
  const words = wordsOf(part);
  return words.length > 0 ? [[words]] : [];
}

function wordsOf(text: string): string[] {
  return text.match(PHRASE_WORDS) ?? [];
}
