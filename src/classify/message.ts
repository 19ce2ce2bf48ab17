import { tagPhrases } from './lexicon';
import type { Table } from './table';
import { endsSentence, isPunctuation } from './tags';
import { splitWords, type Word } from './words';

/** The end of a stop's message. */
export interface Message {
  text: string;
  words: Word[];
  /** The last one first. */
  sentences: Sentence[];
  /** The closing question, or else the last sentence that asks or offers something. */
  request: Sentence | undefined;
}

/** The words from `from` up to `to`, with the mark that ends them. */
export interface Sentence {
  from: number;
  to: number;
  asks: boolean;
  offers: boolean;
  /** It names an alternative: "... or shall I wait?" */
  forks: boolean;
  advises: boolean;
  /** It is an item of a numbered or lettered list. */
  listed: boolean;
}

const TAIL_CHARACTERS = 500;
const CLOSING_SENTENCES = 3;

export function parseMessage(text: string, lexicon: Table): Message {
  const words = tagPhrases(splitWords(text, Math.max(0, text.length - TAIL_CHARACTERS)), lexicon);
  const sentences = splitSentences(words).reverse();
  const request =
    sentences.slice(0, CLOSING_SENTENCES).find(({ asks }) => asks) ??
    sentences.find(({ asks, offers }) => asks || offers);
  return { text, words, sentences, request };
}

export function splitSentences(words: Word[]): Sentence[] {
  const sentences: Sentence[] = [];
  let sentence: Sentence | undefined;
  for (let at = 0; at < words.length; at++) {
    const { tag } = words[at] as Word;
    if (!sentence) {
      if (isPunctuation(tag)) continue;
      sentence = {
        from: at,
        to: at,
        asks: false,
        offers: false,
        forks: false,
        advises: false,
        listed: isListMark(words, at),
      };
      sentences.push(sentence);
    }
    sentence.to = at + 1;
    if (tag === 'question') sentence.asks = true;
    if (tag === 'offer' || tag === 'could' || tag === 'ready') sentence.offers = true;
    if (tag === 'or') sentence.forks = true;
    if (tag === 'recommend') sentence.advises = true;
    if (endsSentence(tag) && !(sentence.listed && at === sentence.from + 1) && !goesOnWithOr(words, at))
      sentence = undefined;
  }
  return sentences;
}

/** "Shall I commit? Or wait?" is one question. */
function goesOnWithOr(words: Word[], at: number): boolean {
  const next = at + 1 < words.length ? (words[at + 1] as Word).tag : 'plain';
  return (words[at] as Word).tag === 'question' && (next === 'or' || next === 'or-adjust');
}

/** The "1." or "B)" that starts a line. */
function isListMark(words: Word[], at: number): boolean {
  const startsLine = at === 0 || words[at - 1]?.tag === 'line';
  return startsLine && isLabel(words[at]) && at + 1 < words.length && isPunctuation((words[at + 1] as Word).tag);
}

/** A word that can name an option of a menu. */
export function isLabel(word: Word | undefined): word is Word {
  return word !== undefined && (word.tag === 'letter' || (word.tag === 'number' && word.end === word.start + 1));
}
