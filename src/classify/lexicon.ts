import { Cue, isCourtesy, isPunctuation } from './cue';
import type { Table } from './table';
import { mix, splitWords, type Word } from './words';

/** The cells of a phrase's row. A phrase can mean one thing at the edge of a clause and another inside it. */
export enum Place {
  Anywhere,
  Opening,
  Closing,
  Alone,
  /** Holds 1 where a longer phrase begins with this one. */
  Continued,
  /** The cue of a word that becomes this one when it is mistyped. */
  Mistyped,
}

/** Gives each phrase of the lexicon its cue, the longest first. Quoted words and code get none. */
export function markCues(words: Word[], lexicon: Table): Word[] {
  let opening = true;
  for (let at = 0; at < words.length; ) {
    const word = words[at] as Word;
    const length = word.cue === Cue.Plain || word.cue === Cue.Letter ? markPhrase(words, at, opening, lexicon) : 1;
    opening = isPunctuation(word.cue) || (word.cue >= Cue.Filler && word.cue <= Cue.Yes);
    at += length;
  }
  return words;
}

/** Gives the number of words that it took. */
function markPhrase(words: Word[], first: number, opening: boolean, lexicon: Table): number {
  const { cells } = lexicon;
  let hash = 0;
  let found = Cue.Plain;
  let length = 1;
  for (let at = first; at < words.length; at++) {
    const word = words[at] as Word;
    hash = at === first ? word.hash : mix(hash, word.hash);
    const row = lexicon.find(hash);
    if (row < 0) break;
    const closing = at + 1 === words.length || closesClause((words[at + 1] as Word).cue);
    const cue =
      (opening && closing && cells[row + Place.Alone]) ||
      (opening && cells[row + Place.Opening]) ||
      (closing && cells[row + Place.Closing]) ||
      cells[row + Place.Anywhere];
    if (cue) {
      found = cue;
      length = at - first + 1;
    }
    if (!cells[row + Place.Continued]) break;
  }
  const head = words[first] as Word;
  if (found === Cue.Plain || (found === Cue.Minor && length === 1 && head.cue === Cue.Letter)) return 1;
  head.cue = found;
  for (let at = first + 1; at < first + length; at++) {
    const word = words[at] as Word;
    if (!isPunctuation(word.cue)) word.cue = Cue.Within;
  }
  return length;
}

function closesClause(cue: Cue): boolean {
  return isPunctuation(cue) || isCourtesy(cue);
}

const SHORTEST_GUESS = 6;

/** Stands for any one letter in the mistyped forms that the lexicon holds. */
export const ANY_LETTER = 'ʔ';

/** The cue of the word that this one is a slip away from: "contniue" and "porceed". */
export function guessCue(spelling: string, lexicon: Table): Cue {
  if (spelling.length < SHORTEST_GUESS) return Cue.Plain;
  const blurred = Array.from(spelling, (_, at) => spelling.slice(0, at) + ANY_LETTER + spelling.slice(at + 1));
  for (const { hash } of splitWords(`${spelling} ${blurred.join(' ')}`)) {
    const row = lexicon.find(hash);
    if (row >= 0 && lexicon.cells[row + Place.Mistyped]) return lexicon.cells[row + Place.Mistyped] as Cue;
  }
  return Cue.Plain;
}
