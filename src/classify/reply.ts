import { guessTag, phraseEnd, tagPhrases } from './lexicon';
import type { Table } from './table';
import { isCourtesy, isPunctuation, type Tag } from './tags';
import { splitWords, type Word } from './words';

/** The start of what a person typed. */
export interface Reply {
  /** The text that the words point into. */
  head: string;
  words: Word[];
  /** The words that carry meaning, without fillers, articles and punctuation. A phrase is its first word. */
  keywords: Word[];
  /** The slash command that it starts with. */
  command: string | undefined;
  /** There is more after the head. */
  cut: boolean;
  endsInQuestion: boolean;
  /** Further down it holds a log that reports a failure. */
  pastesFailure: boolean;
}

const HEAD_CHARACTERS = 380;
const LOG_CHARACTERS = 1500;
const SHORT_CHARACTERS = 32;

/** Lines that quote the assistant, and the client's marks for attachments. */
const NOT_THEIR_WORDS = /^(?:\s*(?:>.*\r?\n|\[(?:Image|Pasted text) #[^\]\n]*\])){1,200}/;
const SLASH_COMMAND = /^\/[\w:-]+(?=\s|$)/;
const FAILURE = /error|fail|exception|fatal|panic|traceback|severity/i;
const NEGATABLE: Tag[] = ['nudge', 'go', 'apply', 'agree', 'okay', 'deliver'];

export function parseReply(text: string, lexicon: Table): Reply {
  const own = text.replace(NOT_THEIR_WORDS, '').trim();
  const head = own.slice(0, HEAD_CHARACTERS).normalize('NFKC').slice(0, HEAD_CHARACTERS);
  const words = tagPhrases(splitWords(head), lexicon);
  if (head.length <= SHORT_CHARACTERS) lookAgain(head, words, lexicon);
  tagRequestedVerbs(words);
  const cut = own.length > HEAD_CHARACTERS;
  return {
    head,
    words,
    keywords: keywordsOf(words),
    command: SLASH_COMMAND.exec(head)?.[0],
    cut,
    endsInQuestion: /[?？]/.test(own.slice(-3)),
    pastesFailure: cut && FAILURE.test(own.slice(HEAD_CHARACTERS, LOG_CHARACTERS)),
  };
}

/** In a short reply every word counts, so those without a tag get a second chance. */
function lookAgain(head: string, words: Word[], lexicon: Table): void {
  // The "go" of "go please" ends its clause, which shows only once "please" is marked.
  if (words.some(({ tag }) => isCourtesy(tag))) tagPhrases(words, lexicon);
  for (const word of words) {
    if (word.tag === 'plain') word.tag = guessTag(head.slice(word.start, word.end), lexicon);
  }
}

/** The word after "let's" or "can you" is a verb of command, even if the lexicon lacks it. */
function tagRequestedVerbs(words: Word[]): void {
  for (let at = 0; at < words.length; at++) {
    const verb = words[at]?.tag === 'request' ? words[phraseEnd(words, at) + 1] : undefined;
    if (verb?.tag === 'plain' && verb.end > verb.start + 1) verb.tag = 'action';
  }
}

function keywordsOf(words: Word[]): Word[] {
  const keywords: Word[] = [];
  let negation: Word | undefined;
  let plainEnd = -1;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const { tag } = word;
    // Characters that are written together are one word of the keywords.
    const continues = tag === 'plain' && word.start === plainEnd;
    plainEnd = tag === 'plain' ? word.end : -1;
    if (continues || tag === 'in-phrase' || tag === 'minor' || tag === 'filler' || tag === 'request') continue;
    if (negation && NEGATABLE.includes(tag)) negate(negation, word);
    else if (!isPunctuation(tag)) keywords.push(word);
    negation = tag === 'not' ? word : undefined;
  }
  return keywords;
}

/** "Don't keep going" and "do not commit" decline, and "not approved" finds fault. */
function negate(negation: Word, negated: Word): void {
  negation.tag = negated.tag === 'agree' || negated.tag === 'okay' ? 'fault' : 'decline';
  negated.tag = 'in-phrase';
}
