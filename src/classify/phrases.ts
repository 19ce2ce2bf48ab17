import { REPLY_KINDS, type ReplyKind } from '../shared/history';
import type { Reply } from './reply';
import { isPunctuation, type Tag } from './tags';
import { splitWords, type Word } from './words';

/** The user's own phrases for each kind. */
export type Phrases = Partial<Record<ReplyKind, string[]>>;

interface OwnPhrase {
  kind: ReplyKind;
  phrase: string;
  hashes: number[];
}

/** Words that may stand around a phrase: "ok, onwards now please". */
const PADDING: Tag[] = ['filler', 'request', 'thanks', 'okay', 'praise', 'in-phrase'];

/** The longest of the user's phrases that makes up the reply's first clause. */
export function matchPhrase({ words }: Reply, phrases: Phrases): OwnPhrase | undefined {
  return compiled(phrases).find(({ hashes }) => {
    for (let at = 0; at < words.length; at++) {
      if (fillsClause(words, at, hashes)) return true;
      const { tag } = words[at] as Word;
      if (!isPunctuation(tag) && !PADDING.includes(tag)) break;
    }
    return false;
  });
}

/** What is compared of a phrase: its words, without letter case or punctuation. */
export function phraseHashes(phrase: string): number[] {
  return splitWords(phrase.normalize('NFKC')).flatMap(({ tag, hash }) => (isPunctuation(tag) ? [] : hash));
}

function fillsClause(words: Word[], from: number, hashes: number[]): boolean {
  let matched = 0;
  for (let at = from; at < words.length; at++) {
    const { tag, hash } = words[at] as Word;
    if (matched === hashes.length) {
      if (isPunctuation(tag)) return true;
      if (!PADDING.includes(tag)) return false;
    } else if (hash === hashes[matched]) {
      matched++;
    } else if (!isPunctuation(tag)) {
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
