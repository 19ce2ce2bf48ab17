import type { Table } from './table';
import { anyOf, isCourtesy, isPunctuation, TAGS, type Tag } from './tags';
import { mix, splitWords, type Word } from './words';

/** The cells of a phrase's row. A phrase can mean one thing at the edge of a clause and another inside it. */
export enum Column {
  Anywhere,
  Opening,
  Closing,
  Alone,
  /** Holds 1 where a longer phrase begins with this one. */
  Continued,
  /** The tag of a word that becomes this one when it is mistyped. */
  Mistyped,
}

/** Stands for any one letter in the mistyped forms that the lexicon holds. */
export const ANY_LETTER = 'ʔ';

const SHORTEST_GUESS = 6;
const isSaid = anyOf('plain', 'letter');
/** A new clause starts after these, as in "ok go". */
const leadsIn = anyOf('filler', 'request', 'thanks', 'praise', 'okay', 'yes');

/** Gives each phrase of the lexicon its tag, the longest first. By default, quoted words and code get none. */
export function tagPhrases(words: Word[], lexicon: Table, canTag = isSaid): Word[] {
  for (let at = 0, previous = -1; at < words.length; ) {
    const { tag } = words[at] as Word;
    const length = tag === 'plain' || canTag(tag) ? tagPhrase(words, at, previous, lexicon) : 1;
    previous = at;
    at += length;
  }
  return words;
}

/** Returns the number of words in the phrase. `previous` is where the phrase before it starts. */
function tagPhrase(words: Word[], first: number, previous: number, lexicon: Table): number {
  const { cells } = lexicon;
  let hash = 0;
  let found = 0;
  let length = 1;
  for (let at = first; at < words.length; at++) {
    const word = words[at] as Word;
    hash = at === first ? word.hash : mix(hash, word.hash);
    const row = lexicon.find(hash);
    if (row < 0) break;
    const index =
      (cells[row + Column.Alone] &&
        opensClause(words, previous) &&
        closesClause(words, at) &&
        cells[row + Column.Alone]) ||
      (cells[row + Column.Opening] && opensClause(words, previous) && cells[row + Column.Opening]) ||
      (cells[row + Column.Closing] && closesClause(words, at) && cells[row + Column.Closing]) ||
      cells[row + Column.Anywhere];
    if (index) {
      found = index;
      length = at - first + 1;
    }
    if (!cells[row + Column.Continued]) break;
  }
  const head = words[first] as Word;
  const tag = TAGS[found] as Tag;
  // The letter "a" may name an option.
  if (found === 0 || (tag === 'minor' && length === 1 && head.tag === 'letter')) return 1;
  head.tag = tag;
  for (let at = first + 1; at < first + length; at++) {
    const word = words[at] as Word;
    if (!isPunctuation(word.tag)) word.tag = 'in-phrase';
  }
  return length;
}

function opensClause(words: Word[], previous: number): boolean {
  if (previous < 0) return true;
  const { tag } = words[previous] as Word;
  return isPunctuation(tag) || leadsIn(tag);
}

function closesClause(words: Word[], at: number): boolean {
  if (at + 1 === words.length) return true;
  const { tag } = words[at + 1] as Word;
  return isPunctuation(tag) || isCourtesy(tag);
}

/** The tag of the word that is one typing mistake away from this one: "contniue" and "porceed". */
export function guessTag(spelling: string, lexicon: Table): Tag {
  if (spelling.length < SHORTEST_GUESS) return 'plain';
  const masked = Array.from(spelling, (_, at) => spelling.slice(0, at) + ANY_LETTER + spelling.slice(at + 1));
  for (const { hash } of splitWords(`${spelling} ${masked.join(' ')}`)) {
    const row = lexicon.find(hash);
    const index = row >= 0 && lexicon.cells[row + Column.Mistyped];
    if (index) return TAGS[index] as Tag;
  }
  return 'plain';
}

/** The index of the last word of the phrase that starts at `first`. */
export function phraseEnd(words: Word[], first: number): number {
  let last = first;
  while (continues(words[last] as Word, words[last + 1])) last++;
  return last;
}

/** Chinese, Japanese and Korean characters that are written together count as one phrase. */
function continues(word: Word, next: Word | undefined): boolean {
  return next?.tag === 'in-phrase' || (next?.tag === 'plain' && word.tag === 'plain' && next.start === word.end);
}
