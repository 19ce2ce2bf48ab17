import { ENDINGS, type Ending } from '../shared/history';
import { type Message, parseMessage, type Sentence } from './message';
import { type Features, likeliest, type Model, Prediction } from './model';
import { isMessageTag, isPunctuation, type Tag } from './tags';
import type { Word } from './words';

/** How a stop's message ends. `readReply` reuses the parsed message. */
export interface StopReading {
  ending: Ending;
  message: Message;
}

const LISTED_LINES = 5;
const LAST_WORDS = 40;

export function classifyStop(model: Omit<Model, 'kind-weights'>, text: string | null): StopReading {
  const message = parseMessage(text ?? '', model['message-lexicon']);
  const prediction = new Prediction(model['ending-weights']);
  addEndingFeatures(prediction, message);
  const ending = likeliest(ENDINGS, prediction.probabilities(ENDINGS));
  return { ending: ending === 'done' && leavesWork(message) ? 'unfinished' : ending, message };
}

/** This is a rule because too few real messages end so to learn it. A heading such as "Still open:" has a list below it. */
function leavesWork({ words, sentences }: Message): boolean {
  const last = sentences[0]?.from ?? 0;
  for (let at = sentences[Math.min(LISTED_LINES, sentences.length - 1)]?.from ?? 0; at < words.length; at++) {
    if (words[at]?.tag !== 'pending') continue;
    if (at >= last || words.slice(at).find(({ tag }) => isPunctuation(tag))?.tag === 'colon') return true;
  }
  return false;
}

export function addEndingFeatures(features: Features, message: Message): void {
  const { words, sentences, request } = message;
  features.add('bias');
  features.add('request', formOf(request));
  if (sentences.length === 0) return;
  addSentences(features, message);
  if (request) {
    addRequestLayout(features, message, request);
    addRequestWords(features, words, request);
  }
  addLastWords(features, words);
}

function formOf(request: Sentence | undefined): string {
  if (!request) return 'none';
  return request.asks ? (request.offers ? 'asks-and-offers' : 'asks') : 'offers';
}

function addSentences(features: Features, { words, sentences, request }: Message): void {
  const seen: Tag[] = [];
  let questions = 0;
  let items = 0;
  for (let distance = 0; distance < sentences.length; distance++) {
    const { from, to, asks, listed } = sentences[distance] as Sentence;
    if (asks && questions < 3) questions++;
    if (listed && items < 2) items++;
    if (distance === 0) features.add('last-sentence', questions, items);
    for (let at = from; at < to; at++) {
      const { tag } = words[at] as Word;
      if (!isMessageTag(tag) || seen.includes(tag)) continue;
      seen.push(tag);
      features.add('tag', tag);
      if (distance < 3) features.add('tag', tag, 'last-three');
      if (distance === 0) features.add('tag', tag, 'last');
      if (!request) features.add('tag-without-request', tag, distance < 2 ? 'late' : 'early');
    }
  }
  features.add('questions', questions);
  features.add('list-items', items, Math.min(questions, 1));
}

/** A request far from the end is mostly a question that the message goes on to answer. */
function addRequestLayout(features: Features, { words, sentences }: Message, request: Sentence): void {
  const distance = sentences.indexOf(request);
  const form = formOf(request);
  features.add('sentences-after-request', Math.min(distance, 3), form);
  features.add('words-after-request', Math.min(Math.ceil((words.length - request.to) / 20), 3), form);
  features.add('list-after-request', Number(distance > 0 && (sentences[distance - 1] as Sentence).listed), form);
  features.add('request-in-list', Number(request.listed), form);
  const length = Math.min(Math.floor((request.to - request.from) / 12), 2);
  features.add(request.forks ? 'choice-length' : 'request-length', length, form);
}

function addRequestWords(features: Features, words: Word[], request: Sentence): void {
  const first = words[request.from] as Word;
  features.add(request.asks ? 'question-opening' : 'offer-opening', first.tag);
  features.add('word-opening-request', first.hash);
  const seen: Tag[] = [];
  let previous: Tag = 'plain';
  for (let at = request.from; at < request.to; at++) {
    const { tag, hash } = words[at] as Word;
    features.add('word-in-request', hash);
    // "A, or B?" is a choice more often than "A or B?" is.
    const signal = tag === 'or' && previous === 'comma' ? previous : tag;
    previous = tag;
    if (!isMessageTag(tag) || seen.includes(signal)) continue;
    seen.push(signal);
    features.add('tag-in-request', tag);
    features.add('tag-in-request', signal, formOf(request));
  }
}

function addLastWords(features: Features, words: Word[]): void {
  let previous = 0;
  for (let at = Math.max(0, words.length - LAST_WORDS); at < words.length; at++) {
    const { hash } = words[at] as Word;
    features.add('word', hash);
    features.add('word-pair', previous, hash);
    previous = hash;
  }
}
