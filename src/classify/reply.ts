import { Cue, isCourtesy, isPunctuation } from './cue';
import { guessCue, markCues } from './lexicon';
import type { Table } from './table';
import { splitWords, type Word } from './words';

/** The start of what a person typed. */
export interface Reply {
  /** The text that the words point into. */
  head: string;
  words: Word[];
  /** The words that carry meaning, without fillers, articles and punctuation. A phrase is its first word. */
  gist: Word[];
  /** There is more after the head. */
  cut: boolean;
  endsInQuestion: boolean;
  /** Further down it holds a log that reports a failure. */
  pastesFailure: boolean;
}

const HEAD_CHARACTERS = 300;
const LOG_CHARACTERS = 1500;
const SHORT_CHARACTERS = 32;

/** Lines that quote the assistant, and the client's marks for attachments. */
const NOT_THEIR_WORDS = /^(?:\s*(?:>.*\r?\n|\[(?:Image|Pasted text) #[^\]\n]*\])){1,200}/;
const FAILURE = /error|fail|exception|fatal|panic|traceback|severity/i;
const NEGATABLE = [Cue.Prod, Cue.Go, Cue.Apply, Cue.Agree, Cue.Okay, Cue.Deliver];

export function parseReply(text: string, lexicon: Table): Reply {
  const own = text.replace(NOT_THEIR_WORDS, '').trim();
  const head = own.slice(0, HEAD_CHARACTERS).normalize('NFKC').slice(0, HEAD_CHARACTERS);
  const words = markCues(splitWords(head), lexicon);
  if (head.length <= SHORT_CHARACTERS) lookAgain(head, words, lexicon);
  const cut = own.length > HEAD_CHARACTERS;
  return {
    head,
    words,
    gist: gistOf(words),
    cut,
    endsInQuestion: /[?？]/.test(own.slice(-3)),
    pastesFailure: cut && FAILURE.test(own.slice(HEAD_CHARACTERS, LOG_CHARACTERS)),
  };
}

/** In a short reply every word counts, so those without a cue get a second chance. */
function lookAgain(head: string, words: Word[], lexicon: Table): void {
  // The "go" of "go please" ends its clause, which shows only once "please" is marked.
  if (words.some(({ cue }) => isCourtesy(cue))) markCues(words, lexicon);
  for (const word of words) {
    if (word.cue === Cue.Plain) word.cue = guessCue(head.slice(word.start, word.end), lexicon);
  }
}

function gistOf(words: Word[]): Word[] {
  const gist: Word[] = [];
  let negation: Word | undefined;
  let plainEnd = -1;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const { cue } = word;
    // Characters that are written together are one word of the gist.
    const continues = cue === Cue.Plain && word.start === plainEnd;
    plainEnd = cue === Cue.Plain ? word.end : -1;
    if (continues || cue === Cue.Within || cue === Cue.Minor || cue === Cue.Filler || cue === Cue.Request) continue;
    if (negation && NEGATABLE.includes(cue)) negate(negation, word);
    else if (!isPunctuation(cue)) gist.push(word);
    negation = cue === Cue.Not ? word : undefined;
  }
  return gist;
}

/** "Don't keep going" and "do not commit" decline, and "not approved" finds fault. */
function negate(negation: Word, negated: Word): void {
  negation.cue = negated.cue === Cue.Agree || negated.cue === Cue.Okay ? Cue.Fault : Cue.Decline;
  negated.cue = Cue.Within;
}

/** The text of the phrase that starts with this word. */
export function phraseAt({ head, words }: Reply, word: Word): string {
  let last = words.indexOf(word);
  while (belongsTo(words[last + 1], words[last] as Word)) last++;
  return head.slice(word.start, words[last]?.end);
}

function belongsTo(word: Word | undefined, previous: Word): boolean {
  return (
    word?.cue === Cue.Within || (word?.cue === Cue.Plain && previous.cue === Cue.Plain && word.start === previous.end)
  );
}
