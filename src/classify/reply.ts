import { Cue, isCourtesy, isPunctuation } from './cue';
import { guessCue, markCues } from './lexicon';
import type { Table } from './table';
import { splitWords, type Word } from './words';

/** The start of what a person typed. */
export interface Reply {
  /** The text that the words point into. */
  head: string;
  words: Word[];
  /** The words that carry meaning, without courtesies, articles and punctuation. A phrase is its first word. */
  gist: Word[];
  /** There is more after the head. */
  cut: boolean;
  endsInQuestion: boolean;
  /** Further down it holds a log that reports a failure. */
  pastesFailure: boolean;
}

const HEAD_CHARACTERS = 400;
const LOG_CHARACTERS = 1500;
const FAILURE = /error|fail|exception|fatal|panic|traceback|severity/i;
const GUESSED_CHARACTERS = 24;

/** Lines that quote the assistant, and the client's marks for attachments. */
const NOT_THEIR_WORDS = /^(?:\s*(?:>.*\n|\[(?:Image|Pasted text) #[^\]\n]*\]))+/;

export function parseReply(text: string, lexicon: Table): Reply {
  const own = text.replace(NOT_THEIR_WORDS, '').trim();
  const head = own.slice(0, HEAD_CHARACTERS).normalize('NFKC');
  const words = markCues(splitWords(head), lexicon);
  // The "go" of "go please" ends its clause, which shows only once "please" is marked.
  if (words.some(({ cue }, at) => at > 0 && isCourtesy(cue))) markCues(words, lexicon);
  const gist: Word[] = [];
  let previous: Word | undefined;
  for (const word of words) {
    if (word.cue === Cue.Plain && head.length <= GUESSED_CHARACTERS) {
      word.cue = guessCue(head.slice(word.start, word.end), lexicon);
    }
    // Characters that are written together are one word of the gist.
    const continues = previous?.end === word.start && previous.cue === word.cue && word.cue === Cue.Plain;
    if (carriesMeaning(word.cue) && !continues) gist.push(word);
    previous = word;
  }
  negate(gist, head);
  return {
    head,
    words,
    gist,
    cut: own.length > HEAD_CHARACTERS,
    pastesFailure: FAILURE.test(own.slice(HEAD_CHARACTERS, LOG_CHARACTERS)),
    endsInQuestion: /[?？]/.test(own.slice(-3)),
  };
}

function carriesMeaning(cue: Cue): boolean {
  return !(isPunctuation(cue) || cue === Cue.Within || cue === Cue.Minor || cue === Cue.Filler || cue === Cue.Request);
}

/** "Don't keep going" and "do not commit" decline. */
function negate(gist: Word[], head: string): void {
  for (let at = gist.length - 2; at >= 0; at--) {
    const [not, next] = [gist[at] as Word, gist[at + 1] as Word];
    if (not.cue !== Cue.Not || !NEGATABLE.includes(next.cue) || /[,.!\n]/.test(head.slice(not.end, next.start)))
      continue;
    not.cue = next.cue === Cue.Agree ? Cue.Fault : Cue.Decline;
    next.cue = Cue.Within;
    gist.splice(at + 1, 1);
  }
}

const NEGATABLE = [Cue.Prod, Cue.Go, Cue.Apply, Cue.Agree, Cue.Deliver];

/** The text of the phrase that starts with this word. */
export function phraseAt({ head, words }: Reply, word: Word): string {
  let last = words.indexOf(word);
  while (words[last + 1]?.cue === Cue.Within) last++;
  return head.slice(word.start, words[last]?.end);
}
