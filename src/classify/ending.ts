import { ENDINGS, type Ending } from '../shared/history';
import { formOf, type Message, parseMessage, type Sentence } from './message';
import { type Features, likeliest, type Model, Prediction } from './model';
import { isMessageTag, isPunctuation, type Tag } from './tags';
import type { Word } from './words';

/** How a stop's message ends. `readReply` reuses the rest. */
export interface StopReading {
  ending: Ending;
  probabilities: Record<Ending, number>;
  message: Message;
}

const LISTED_LINES = 5;
const LAST_WORDS = 28;
const SHORT_SENTENCE = 14;
const BARE_CLAUSE = 4;
const OPENING_WORDS = 3;
const ALTERNATIVE_WORDS = 8;
/** By the number of sentences that follow. */
const NEARNESS = ['last', 'second-last', 'near', 'near', 'near'];

export function classifyStop(model: Omit<Model, 'kind-weights'>, text: string | null): StopReading {
  const message = parseMessage(text ?? '', model['message-lexicon']);
  const prediction = new Prediction(model['ending-weights']);
  addEndingFeatures(prediction, message);
  const probabilities = prediction.probabilities(ENDINGS);
  const ending = likeliest(ENDINGS, probabilities);
  // These are rules because too few labelled messages end so to learn it.
  const unfinished =
    (ending === 'done' && namesWorkLeft(message)) ||
    ((ending === 'done' || ending === 'waiting') && startsWork(message));
  return { ending: unfinished ? 'unfinished' : ending, probabilities, message };
}

/** "Rewriting the three handlers now." Without the "now", a longer sentence is mostly a statement about the action. */
function startsWork({ words, sentences }: Message): boolean {
  const last = words.slice(sentences[0]?.from).filter(({ tag }) => !isPunctuation(tag));
  const at = last.findIndex(({ tag }) => tag === 'doing');
  if (at < 0 || last.some(({ tag }) => tag === 'wait')) return false;
  return last.length - at <= (last.at(-1)?.tag === 'now' ? SHORT_SENTENCE : BARE_CLAUSE);
}

/** A heading such as "Still open:" has a list below it. */
function namesWorkLeft({ words, sentences }: Message): boolean {
  const last = sentences[0]?.from ?? 0;
  for (let at = sentences[Math.min(LISTED_LINES, sentences.length - 1)]?.from ?? 0; at < words.length; at++) {
    const { tag } = words[at] as Word;
    if (tag !== 'pending') continue;
    if (at >= last || words.slice(at).find((word) => isPunctuation(word.tag))?.tag === 'colon') return true;
  }
  return false;
}

export function addEndingFeatures(features: Features, message: Message): void {
  const { text, words, sentences, request } = message;
  const form = formOf(message);
  features.add('bias');
  features.add('request', form);
  const last = sentences[0];
  if (!last) return;
  features.add('message-length', Math.min(32 - Math.clz32(text.length >> 6), 5), Number(!request));
  addTags(features, message);
  addLayout(features, sentences);
  addOpening(features, words, last, 'last-opening');
  if (request) {
    addRequestLayout(features, message, request, form);
    addOpening(features, words, request, request.asks ? 'question-opening' : 'offer-opening');
    addRequestWords(features, words, request, form);
  }
  addLastWords(features, words);
}

/** Each tag counts once, where it stands nearest to the end. */
function addTags(features: Features, { words, sentences, request }: Message): void {
  const seen: Tag[] = [];
  for (let distance = 0; distance < sentences.length; distance++) {
    const sentence = sentences[distance] as Sentence;
    const nearness = NEARNESS[distance] ?? 'far';
    let previous: Tag | undefined;
    for (let at = sentence.from; at < sentence.to; at++) {
      const { tag } = words[at] as Word;
      if (!isMessageTag(tag)) continue;
      if (distance < 2 || sentence === request) features.add('tag-pair', previous, tag);
      previous = tag;
      if (seen.includes(tag)) continue;
      seen.push(tag);
      features.add('tag', tag);
      features.add('tag', tag, nearness);
      if (distance < 3) features.add('tag', tag, 'last-three');
      if (!request) features.add('tag-without-request', tag, distance < 2 ? 'late' : 'early');
      if (sentence.asks && sentence !== request) features.add('tag-in-other-question', tag);
    }
  }
}

function addLayout(features: Features, sentences: Sentence[]): void {
  let questions = 0;
  let items = 0;
  for (const { asks, listed } of sentences) {
    if (asks && questions < 3) questions++;
    if (listed && items < 2) items++;
  }
  const { asks, listed } = sentences[0] as Sentence;
  features.add('last-sentence', Number(asks), Number(listed));
  features.add('questions', questions);
  features.add('list-items', items, Math.min(questions, 1));
}

function addOpening(features: Features, words: Word[], { from, to }: Sentence, name: string): void {
  features.add(name, (words[from] as Word).tag);
  let hash = 0;
  for (let at = from; at < Math.min(to, from + OPENING_WORDS); at++) {
    features.add('word-opening', hash, (words[at] as Word).hash);
    hash = (words[at] as Word).hash;
  }
}

/** A request far from the end is mostly a question that the message goes on to answer. */
function addRequestLayout(features: Features, { words, sentences }: Message, request: Sentence, form: string): void {
  const distance = sentences.indexOf(request);
  features.add('sentences-after-request', Math.min(distance, 4), form);
  features.add('length-after-request', Math.min(Math.ceil((words.length - request.to) / 20), 3), form);
  features.add('list-after-request', Number(sentences[distance - 1]?.listed ?? false), form);
  features.add('list-before-request', Number(sentences[distance + 1]?.listed ?? false), form);
  features.add('request-in-list', Number(request.listed), form);
  features.add('request-length', Math.min(Math.floor((request.to - request.from) / 8), 3), form);
  if (request.alternative < request.to) {
    features.add(
      'alternative-length',
      Math.min((request.to - request.alternative) >> 2, 3),
      words[request.alternative - 1]?.tag === 'comma' ? 'after-comma' : 0,
    );
  }
}

function addRequestWords(features: Features, words: Word[], request: Sentence, form: string): void {
  const seen: Tag[] = [];
  for (let at = request.from; at < request.to; at++) {
    const { tag, stem } = words[at] as Word;
    const inAlternative = at > request.alternative && at <= request.alternative + ALTERNATIVE_WORDS;
    features.add('word-in-request', stem);
    if (inAlternative) features.add('word-in-alternative', stem);
    if (!isMessageTag(tag)) continue;
    if (at > request.alternative) features.add('tag-in-alternative', tag);
    if (seen.includes(tag)) continue;
    seen.push(tag);
    features.add('tag-in-request', tag);
    features.add('tag-in-request', tag, form);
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
