import { getOrAdd } from '../shared/collections';
import type { Matcher, Pattern, PatternIndex, PatternSet, PhrasePart } from './list';
import { overlaps, type Prose, type Span, type Word } from './prose';

/** The words of the message that a pattern matched. The span is empty for a condition that no words show. */
export interface Hit extends Span {
  pattern: Pattern;
}

/** The regex that is running now, so that it can be named if it is stopped. */
export const running: { pattern?: Pattern } = {};

/** The index hashes this many characters of a word, so a stem cannot be shorter. */
export const SHORTEST_STEM = 3;
const BUCKETS = 512;
const MOST_KNOWN_WORDS = 20_000;
/** The most words that `...` stands for, which keeps matching linear. */
const LONGEST_GAP = 40;
/** Replaces code and quotations in the text that a regex sees. */
const MASK = '\ufffc';

const LEAD_IN = '-—–:;→•#(¿';
/** In English, a word that follows one of these is a verb: "to fix" and "I'll fix", but not "the fix". */
const BEFORE_VERB =
  "to i we i'll we'll i'd i'm am me you let's can could will should and or also just now then first next still please quickly actually is be with for on re , )".split(
    ' ',
  );

/** Finds every match of a set's phrases and regexes. `requests` are the matches of the blocking patterns. */
export function findHits(index: PatternIndex, prose: Prose, requests: Span[] = []): Hit[] {
  const { words, starts } = prose;
  const inScope = (scope: Pattern['scope'] | undefined, { start, sentence }: Word): boolean => {
    if (scope === 'question')
      return (sentence.isQuestion && start >= starts.ending) || requests.some(overlaps(sentence));
    if (scope === 'unless') return start >= starts.ending;
    return !scope || scope === 'except' || scope === 'verbs' || scope === 'words' || start >= starts[scope];
  };

  const hits: Hit[] = [];
  // The hook runs this once, before Node has optimised it, so it avoids iterators and destructuring.
  const matchAt = (position: number, at: number, word: Word) => {
    const pattern = index.patterns.at(position);
    if (pattern?.matcher.kind !== 'phrase') return;
    if (pattern.matcher.opensSentence && !opensSentence(words, at)) return;
    // The object of a step is often code, as in "run `npm test`".
    const readsQuoted = pattern.family.safety || (pattern.scope === 'verbs' && !word.quoted);
    const next = matchParts(pattern.matcher.parts, 0, words, at, readsQuoted);
    if (next >= 0) hits.push({ pattern, start: word.start, end: (words[next - 1] ?? words.at(-1) ?? word).end });
  };
  const startedBy = knownStarts(index);
  const exceptions: [position: number, at: number][] = [];
  words.forEach((word, at) => {
    const positions = startedBy.get(word.text) ?? phrasesStartedBy(word.text, index, startedBy);
    positions.forEach((position) => {
      const scope = index.scopes[position];
      if (!inScope(scope, word) || (scope === 'verbs' && !isVerb(words, at))) return;
      if (isException(scope)) exceptions.push([position, at]);
      else matchAt(position, at, word);
    });
  });
  for (const pattern of index.regexes.flatMap((position) => index.patterns.at(position) ?? [])) {
    const spans = findRegex(pattern, prose, (word) => inScope(pattern.scope, word));
    for (const span of spans) hits.push({ pattern, ...span });
  }
  if (hits.length === 0) return hits;
  for (const exception of exceptions) matchAt(exception[0], exception[1], words[exception[1]] as Word);
  return withoutExceptions(hits);
}

const startsByIndex = new WeakMap<PatternIndex, Map<string, number[]>>();

/** The phrases that each word seen so far can start. Messages share most of their words. */
function knownStarts(index: PatternIndex): Map<string, number[]> {
  const known = getOrAdd(startsByIndex, index, () => new Map<string, number[]>());
  if (known.size > MOST_KNOWN_WORDS) known.clear();
  return known;
}

function phrasesStartedBy(text: string, { firstWords }: PatternIndex, known: Map<string, number[]>): number[] {
  const bucket = firstWords.at(bucketOf(text)) ?? [];
  const positions = bucket.filter((first) => isWord(text, first[0])).map((first) => first[1]);
  known.set(text, positions);
  return positions;
}

/** Finds the steps that are named in the sentences of the requests. */
export function findSteps(steps: PatternIndex, prose: Prose, requests: Span[]): Hit[] {
  const sentences = new Set(requests.map((request) => sentenceOf(request, prose)));
  return findHits(steps, { ...prose, words: prose.words.filter(({ sentence }) => sentences.has(sentence)) });
}

/** The sentence in which a span starts. */
export function sentenceOf(span: Span, { words }: Prose): Span {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle] as Word).end > span.start) high = middle;
    else low = middle + 1;
  }
  return words[low]?.sentence ?? span;
}

export function indexPatterns(patterns: Pattern[]): PatternSet {
  const firstWords: PatternSet['firstWords'] = Array.from({ length: BUCKETS }, () => []);
  patterns.forEach(({ matcher }, position) => {
    if (matcher.kind !== 'phrase') return;
    for (const word of new Set(firstWordsOf(matcher.parts))) firstWords[bucketOf(word)]?.push([word, position]);
  });
  const positionsOf = (kind: Matcher['kind']) =>
    patterns.flatMap(({ matcher }, position) => (matcher.kind === kind ? position : []));
  return {
    patterns,
    firstWords,
    scopes: patterns.map(({ scope }) => scope),
    regexes: positionsOf('regex'),
    conditions: positionsOf('condition'),
    extent: patterns.some(({ scope }) => scope === 'anywhere') ? 'whole' : 'ending',
  };
}

export function isException(scope: Pattern['scope'] | undefined): boolean {
  return scope === 'except' || scope === 'unless';
}

function firstWordsOf([first, ...rest]: PhrasePart[]): string[] {
  return (first ?? []).flatMap((run) => run[0] ?? firstWordsOf(rest));
}

/** Hashes the first three characters, so that a word and its stems fall into one bucket. */
function bucketOf(word: string): number {
  const second = word.length > 1 ? word.charCodeAt(1) : 0;
  const third = word.length > 2 ? word.charCodeAt(2) : 0;
  return ((word.charCodeAt(0) * 37 + second) * 37 + third) % BUCKETS;
}

function isWord(text: string, expected: string): boolean {
  return text === expected || (expected[expected.length - 1] === '*' && text.startsWith(expected.slice(0, -1)));
}

/** A bullet, a dash or a colon opens a sentence as a full stop does. Code has no sentences. */
function opensSentence(words: Word[], at: number): boolean {
  const before = words[at - 1];
  const word = words[at];
  return !word?.quoted && (!before || before.sentence !== word?.sentence || LEAD_IN.includes(before.text));
}

function isVerb(words: Word[], at: number): boolean {
  return opensSentence(words, at) || BEFORE_VERB.includes(words[at - 1]?.text ?? '');
}

/** Matches the parts from `index` on against the words from `at` on. Returns the position after them, or -1. */
function matchParts(parts: PhrasePart[], index: number, words: Word[], at: number, readsQuoted: boolean): number {
  const part = parts[index];
  if (part === undefined) return at;
  if (part === null) {
    const sentence = words[at - 1]?.sentence;
    for (let next = at; next <= at + LONGEST_GAP && words[next]?.sentence === sentence; next++) {
      const end = matchParts(parts, index + 1, words, next, readsQuoted);
      if (end >= 0) return end;
    }
    return -1;
  }
  for (let choice = 0; choice < part.length; choice++) {
    const run = part[choice] as string[];
    if (!matchesRun(run, words, at, readsQuoted)) continue;
    const end = matchParts(parts, index + 1, words, at + run.length, readsQuoted);
    if (end >= 0) return end;
  }
  return -1;
}

function matchesRun(run: string[], words: Word[], at: number, readsQuoted: boolean): boolean {
  for (let offset = 0; offset < run.length; offset++) {
    const word = words[at + offset];
    const expected = run[offset] as string;
    // A message may end without its last full stop.
    if (!word) return expected === '.' && offset === run.length - 1;
    if ((word.quoted && !readsQuoted) || !isWord(word.text, expected)) return false;
  }
  return true;
}

function withoutExceptions(hits: Hit[]): Hit[] {
  const exceptions = hits.filter(({ pattern }) => isException(pattern.scope));
  const cancels = (exception: Hit, hit: Hit) =>
    exception.pattern.family.name === hit.pattern.family.name &&
    (exception.pattern.scope === 'unless' || overlaps(hit)(exception));
  return hits.filter(
    (hit) => !isException(hit.pattern.scope) && !exceptions.some((exception) => cancels(exception, hit)),
  );
}

const compiled = new WeakMap<Pattern, RegExp>();

/** Runs a regex over the words in its scope, joined into text without Markdown. */
function findRegex(pattern: Pattern, prose: Prose, inScope: (word: Word) => boolean): Span[] {
  if (pattern.matcher.kind !== 'regex') return [];
  const { source, flags } = pattern.matcher;
  const regex = getOrAdd(compiled, pattern, () => new RegExp(source, flags));
  const words = prose.words.filter(inScope);
  const { text, ends } = joinWords(words, prose.message, pattern.family.safety);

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

/** `ends` has the offset in `text` at which each word ends. */
function joinWords(words: Word[], message: string, readsQuoted: boolean): { text: string; ends: number[] } {
  let text = '';
  const ends = words.map((word, at) => {
    const between = message.slice(words[at - 1]?.end ?? word.start, word.start);
    text += between.includes('\n') ? '\n' : /\s/.test(between) ? ' ' : '';
    text += word.quoted && !readsQuoted ? MASK : word.text;
    return text.length;
  });
  return { text, ends };
}
