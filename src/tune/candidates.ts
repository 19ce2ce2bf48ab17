import type { Change, Entry, Family, Pattern, PatternList } from '../patterns/list';
import { builtInContents } from '../patterns/load';
import { findHits, indexPatterns } from '../patterns/match';
import { fold, type Prose, readProse } from '../patterns/prose';
import { blockingHits, type Case } from './cases';
import { phrasesIn } from './phrases';

export interface Candidate extends Change {
  /** The cases that it matches, without those that an exemption or the loop guard lets through anyway. */
  cases: Case[];
  /** For a family, the words of each match. */
  matched?: string[];
}

type Reading = { each: Case; prose: Prose };

const FEWEST_STOPS = 3;

/** Every change that would touch a few stops. Only blocking patterns can be dropped, so no exemption is ever weakened. */
export function findCandidates(list: PatternList, cases: Case[]): Candidate[] {
  const open = cases
    .map((each) => ({ each, prose: readProse(each.stop.message ?? '', 'ending') }))
    .filter((reading) => !isExempt(list, reading));
  return [...drops(open), ...builtInFamilies(list, open), ...minedPhrases(open)];
}

function isExempt({ allow }: PatternList, { each, prose }: Reading): boolean {
  if (each.hits.length > 0) return each.verdict === 'allow';
  return each.stop.stopHookActive || findHits(allow, prose).length > 0;
}

function drops(open: Reading[]): Candidate[] {
  return casesBy(open, ({ each }) => each.hits.map(({ pattern }) => pattern)).map(([pattern, cases]) => ({
    action: 'drop',
    patterns: [toEntry(pattern)],
    cases,
  }));
}

/**
 * The built-in families that the list lacks, cut down to the patterns that occur in this history. A family is judged
 * as a whole, since most of its patterns are too rare to be judged alone. One that is switched off is not lacking.
 */
function builtInFamilies(list: PatternList, open: Reading[]): Candidate[] {
  const lacking = builtInContents().patterns.filter(
    ({ family, text }) =>
      !family.safety && !list.families.some(({ name }) => name === family.name) && !list.text.includes(text),
  );
  const block = indexPatterns(lacking.filter(({ family }) => family.effect === 'block'));
  const allow = indexPatterns(lacking.filter(({ family }) => family.effect === 'allow'));

  const matches: { pattern: Pattern; words: string }[] = [];
  const familiesAt = ({ each, prose }: Reading): Family[] => {
    const blocks = findHits(block, prose);
    const hits = [...blocks, ...findHits(allow, prose, [...blocks, ...blockingHits(each)])];
    for (const { pattern, start, end } of hits) matches.push({ pattern, words: fold(prose.message.slice(start, end)) });
    return hits.map(({ pattern }) => pattern.family);
  };
  return casesBy(open, familiesAt).map(([family, cases]) => {
    const own = matches.filter(({ pattern }) => pattern.family === family);
    const occurring = new Set(own.map(({ pattern }) => pattern));
    const patterns = lacking
      .filter((pattern) => occurring.has(pattern) || (pattern.family === family && pattern.scope === 'except'))
      .map(({ text, scope }) => ({ text, scope }));
    const action = family.effect === 'block' ? 'add' : 'exempt';
    return { action, family: family.name, patterns, cases, matched: own.map(({ words }) => words) };
  });
}

/** The longer phrases come first: of two that match the same stops, the longer says more. */
function minedPhrases(open: Reading[]): Candidate[] {
  const mine = (scope: 'question' | 'last-paragraph') =>
    casesBy(open, ({ prose: { words, starts, message } }) => {
      const inScope = words.filter(({ start, sentence }) =>
        scope === 'question' ? sentence.isQuestion && start >= starts.ending : start >= starts[scope],
      );
      return phrasesIn(inScope, message);
    }).map(([text, cases]) => ({ text, scope, cases }));
  return [...mine('question'), ...mine('last-paragraph')]
    .sort((one, other) => other.text.length - one.text.length)
    .flatMap(({ cases, ...entry }) =>
      (['add', 'exempt'] as const).map((action) => ({ action, patterns: [entry], cases })),
    );
}

function casesBy<Key>(open: Reading[], keysOf: (reading: Reading) => Key[]): [Key, Case[]][] {
  const groups = new Map<Key, Case[]>();
  for (const reading of open) {
    for (const key of keysOf(reading)) {
      const cases = groups.get(key);
      if (!cases) groups.set(key, [reading.each]);
      else if (cases.at(-1) !== reading.each) cases.push(reading.each);
    }
  }
  return [...groups].filter(([, cases]) => cases.length >= FEWEST_STOPS);
}

function toEntry({ text, scope, line }: Pattern): Entry {
  return { text, scope, line };
}
