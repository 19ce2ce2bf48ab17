import { REPLY_KINDS, type ReplyKind } from '../shared/history';
import { Cue, isPunctuation } from './cue';
import type { Reply } from './reply';
import { splitWords, type Word } from './words';

/** The user's own phrases for each kind. */
export type Phrases = Partial<Record<ReplyKind, string[]>>;

interface OwnPhrase {
  kind: ReplyKind;
  phrase: string;
  hashes: number[];
}

/** Words that may stand around a phrase: "ok, onwards now please". */
const PADDING = [Cue.Filler, Cue.Request, Cue.Thanks, Cue.Okay, Cue.Praise, Cue.Within];

/** The longest of the user's phrases that makes up the reply's first clause. */
export function matchPhrase({ words }: Reply, phrases: Phrases): OwnPhrase | undefined {
  return compiled(phrases).find(({ hashes }) => {
    for (let at = 0; at < words.length; at++) {
      if (fillsClause(words, at, hashes)) return true;
      const { cue } = words[at] as Word;
      if (!isPunctuation(cue) && !PADDING.includes(cue)) break;
    }
    return false;
  });
}

/** What is compared of a phrase: its words, without letter case or punctuation. */
export function phraseHashes(phrase: string): number[] {
  return splitWords(phrase.normalize('NFKC')).flatMap(({ cue, hash }) => (isPunctuation(cue) ? [] : hash));
}

function fillsClause(words: Word[], from: number, hashes: number[]): boolean {
  let matched = 0;
  for (let at = from; at < words.length; at++) {
    const { cue, hash } = words[at] as Word;
    if (matched === hashes.length) {
      if (isPunctuation(cue)) return true;
      if (!PADDING.includes(cue)) return false;
    } else if (hash === hashes[matched]) {
      matched++;
    } else if (!isPunctuation(cue)) {
      return false;
    }
  }
  return matched === hashes.length;
}

const compilations = new WeakMap<Phrases, OwnPhrase[]>();

function compiled(phrases: Phrases): OwnPhrase[] {
  const known = compilations.get(phrases);
  if (known) return known;
  const all = REPLY_KINDS.flatMap((kind) =>
    (phrases[kind] ?? []).map((phrase) => ({ kind, phrase, hashes: phraseHashes(phrase) })),
  );
  const longestFirst = all.filter(({ hashes }) => hashes.length > 0).sort((a, b) => b.hashes.length - a.hashes.length);
  compilations.set(phrases, longestFirst);
  return longestFirst;
}
