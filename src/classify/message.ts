import { phraseEnd, tagPhrases } from './lexicon';
import type { Table } from './table';
import { anyOf, endsSentence, isPunctuation } from './tags';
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
  /** Where it goes on to an alternative, as in "... or shall I wait?". It is `to` if there is none. */
  alternative: number;
  advises: boolean;
  /** It speaks of work to come, without asking. */
  announces: boolean;
  /** It is an item of a numbered or lettered list. */
  listed: boolean;
}

const TAIL_CHARACTERS = 700;
const CLOSING_SENTENCES = 3;
const SHORTEST_PARTICIPLE = 5;

const isOffer = anyOf('offer', 'could', 'ready');
const isOr = anyOf('or', 'or-adjust');
const isAnnouncement = anyOf('intend', 'pending', 'doing');

export function parseMessage(text: string, lexicon: Table): Message {
  const words = tagPhrases(splitWords(text, startOfTail(text, TAIL_CHARACTERS)), lexicon);
  const sentences = splitSentences(words).reverse();
  for (const sentence of sentences.slice(0, CLOSING_SENTENCES)) tagParticiple(text, words, sentence);
  const request =
    sentences.slice(0, CLOSING_SENTENCES).find(({ asks }) => asks) ??
    sentences.find(({ asks, offers }) => asks || offers);
  return { text, words, sentences, request };
}

/** A tail starts with a line or a sentence, since a cut inside a quotation would turn the rest of the line inside out. */
export function startOfTail(text: string, characters: number): number {
  const cut = text.length - characters;
  if (cut <= 0) return 0;
  const boundary = text.slice(cut, cut + characters / 2).search(/\n|[.。] /);
  return cut + boundary + 1;
}

/** "Rewriting the handlers now" and "I'm fixing it" announce work, whatever the verb. */
function tagParticiple(text: string, words: Word[], sentence: Sentence): void {
  let at = sentence.from;
  // "OK, reverting."
  if (words[at + 1]?.tag === 'comma') at += 2;
  if (words[at]?.tag === 'i-am') at = phraseEnd(words, at) + 1;
  const word = words[at];
  if (word?.tag !== 'plain' || sentence.asks || word.end - word.start < SHORTEST_PARTICIPLE) return;
  if (!text.startsWith('ing', word.end - 3)) return;
  word.tag = 'doing';
  sentence.announces = true;
}

export function splitSentences(words: Word[]): Sentence[] {
  const sentences: Sentence[] = [];
  for (let at = 0; at < words.length; ) {
    if (isPunctuation((words[at] as Word).tag)) at++;
    else at = (sentences[sentences.push(sentenceAt(words, at)) - 1] as Sentence).to;
  }
  return sentences;
}

function sentenceAt(words: Word[], from: number): Sentence {
  const listed = isListMark(words, from);
  const sentence = {
    from,
    to: from,
    asks: false,
    offers: false,
    alternative: 0,
    advises: false,
    announces: false,
    listed,
  };
  while (sentence.to < words.length) {
    const at = sentence.to++;
    const { tag } = words[at] as Word;
    if (tag === 'plain' || tag === 'minor' || tag === 'quoted' || tag === 'in-phrase') continue;
    if (tag === 'question') sentence.asks = true;
    if (tag === 'recommend') sentence.advises = true;
    if (isOffer(tag)) sentence.offers = true;
    if (isAnnouncement(tag)) sentence.announces = true;
    if (isOr(tag)) sentence.alternative ||= at;
    // "Shall I commit? Or wait?" is one question.
    const goesOn = (listed && at === from + 1) || (tag === 'question' && isOr(words[at + 1]?.tag));
    if (endsSentence(tag) && !goesOn) break;
  }
  sentence.alternative ||= sentence.to;
  return sentence;
}

/** The "1." or "B)" that starts a line. */
function isListMark(words: Word[], at: number): boolean {
  const startsLine = at === 0 || words[at - 1]?.tag === 'line';
  return startsLine && isLabel(words[at]) && isPunctuation(words[at + 1]?.tag);
}

/** A word that can name an option of a menu. */
export function isLabel(word: Word | undefined): word is Word {
  return word !== undefined && (word.tag === 'letter' || (word.tag === 'number' && word.end === word.start + 1));
}

/** What a request looks like, as a name for features. */
export function formOf({ words, request }: Message): string {
  if (!request) return 'none';
  const choice = words[request.alternative]?.tag === 'or' && request.alternative < request.to;
  if (!request.asks) return choice ? 'offers-choice' : 'offers';
  if (request.offers) return choice ? 'asks-and-offers-choice' : 'asks-and-offers';
  return choice ? 'asks-choice' : 'asks';
}
