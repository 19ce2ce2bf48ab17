import type { Pattern, PatternSet, Step } from './list';
import type { Span } from './markup';
import { findRegex } from './match-regex';
import type { Prose, Word } from './prose';
import { bucketOf, fold, isWord } from './words';

/** The words of the message that a pattern matched. A condition matches none, so its span is empty. */
export interface Hit extends Span {
  pattern: Pattern;
}

/** The most words that `...` stands for, which keeps matching linear. */
const LONGEST_GAP = 40;

/** Every match of a set's phrases and regexes. A sentence that holds one of `requests` counts as a question. */
export function findHits(set: PatternSet, prose: Prose, requests: Span[] = []): Hit[] {
  const { words, starts } = prose;
  const inScope = ({ scope }: Pattern, { start, sentence }: Word) =>
    scope === 'question'
      ? (sentence.isQuestion && start >= starts.ending) || requests.some(overlaps(sentence))
      : scope === 'except' || start >= starts[scope];

  const hits: Hit[] = [];
  words.forEach((word, at) => {
    for (const first of set.firstWords[bucketOf(word.text)] ?? []) {
      const pattern = isWord(word.text, first.word) ? set.patterns[first.position] : undefined;
      if (pattern?.test.kind !== 'phrase' || !inScope(pattern, word)) continue;
      if (pattern.test.opensSentence && !opensSentence(words, at)) continue;
      const next = follow(pattern.test.steps, 0, words, at, pattern.family.safety);
      if (next < 0) continue;
      hits.push({ pattern, start: word.start, end: words[next - 1]?.end ?? word.end });
    }
  });
  for (const pattern of set.regexes.flatMap((position) => set.patterns[position] ?? [])) {
    for (const span of findRegex(pattern, prose, (word) => inScope(pattern, word))) hits.push({ pattern, ...span });
  }
  return withoutExceptions(hits);
}

/** Splitting a long message into words takes far longer than seeing that a phrase's words are not in it. */
export function mayMatchAnywhere({ patterns, extent }: PatternSet, message: string): boolean {
  if (extent === 'ending') return false;
  const text = fold(message);
  const occurs = (run: string[]) => run.every((word) => text.includes(word.replace('*', '')));
  return patterns.some(
    ({ scope, test }) =>
      scope === 'anywhere' && (test.kind !== 'phrase' || test.steps.every((step) => step?.some(occurs) ?? true)),
  );
}

function withoutExceptions(hits: Hit[]): Hit[] {
  const exceptions = hits.filter(({ pattern }) => pattern.scope === 'except');
  const isExcepted = (hit: Hit) =>
    exceptions.some(
      (exception) => overlaps(hit)(exception) && exception.pattern.family.name === hit.pattern.family.name,
    );
  return hits.filter((hit) => hit.pattern.scope !== 'except' && !isExcepted(hit));
}

function overlaps(one: Span): (other: Span) => boolean {
  return (other) => one.start < other.end && one.end > other.start;
}

/** The position after the words that the steps from `index` on match at `at`, or -1. */
function follow(steps: Step[], index: number, words: Word[], at: number, readsQuoted: boolean): number {
  const step = steps[index];
  if (step === undefined) return at;
  if (step === null) {
    const sentence = words[at - 1]?.sentence;
    for (let next = at; next <= at + LONGEST_GAP && words[next]?.sentence === sentence; next++) {
      const end = follow(steps, index + 1, words, next, readsQuoted);
      if (end >= 0) return end;
    }
    return -1;
  }
  for (const run of step) {
    if (!fits(run, words, at, readsQuoted)) continue;
    const end = follow(steps, index + 1, words, at + run.length, readsQuoted);
    if (end >= 0) return end;
  }
  return -1;
}

function fits(run: string[], words: Word[], at: number, readsQuoted: boolean): boolean {
  let next = at;
  for (const expected of run) {
    const word = words[next++];
    if (!word || (word.quoted && !readsQuoted) || !isWord(word.text, expected)) return false;
  }
  return true;
}

const LEAD_IN = /^[-—–:;→•#(¿]$/;

/** A bullet, a dash or a colon opens a sentence as well as a full stop does. Code has no sentences. */
function opensSentence(words: Word[], at: number): boolean {
  const [before, word] = [words[at - 1], words[at]];
  return !word?.quoted && (!before || before.sentence !== word?.sentence || LEAD_IN.test(before.text));
}
