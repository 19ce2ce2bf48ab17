import type { Ending } from '../shared/history';
import type { StopReading } from './ending';
import { phraseEnd } from './lexicon';
import { formOf } from './message';
import type { Features, Part } from './model';
import type { Pick } from './options';
import type { Overlap } from './overlap';
import type { Reply } from './reply';
import {
  anyOf,
  endsSentence,
  isAcknowledgement,
  isMessageTag,
  isObjection,
  isOrder,
  isUntagged,
  type Tag,
} from './tags';
import type { Word } from './words';

/** A reply, the stop that it answers, and how the two relate. */
export interface Exchange {
  reply: Reply;
  stop: StopReading;
  pick: Pick;
  overlap: Overlap;
}

const EARLY_WORDS = 4;
const PAIRED_WORDS = 12;

const isAssent = anyOf('yes', 'go', 'agree', 'nudge', 'apply', 'fix-all', 'all');
const isComplaint = anyOf('no', 'not', 'fault', 'blame', 'challenge', 'decline', 'contrast', 'should', 'doubt');

export function addKindFeatures(features: Features, exchange: Exchange): void {
  const { reply, stop, pick } = exchange;
  const { ending } = stop;
  features.add('bias');
  features.add('ending', ending);
  const asking = addForm(features, reply, ending);
  if (reply.keywords.length === 0) return;
  const lead = addOpening(features, reply.keywords, ending, asking);
  addKeywords(features, reply.keywords, ending);
  if (pick !== 'none') addTwice(features, 'pick', pick, ending);
  const intent = intentOf(reply, lead, asking);
  addTwice(features, 'intent', intent, ending, lead);
  features.add('intent-by-length', intent, sizeOf(reply.keywords), lead);
  addMessage(features, stop, intent, lead);
  addOverlap(features, exchange, intent);
}

/** Most features count twice: alone, and together with the ending. */
function addTwice(features: Features, name: string, value: Part, ending: Ending, word?: Word): void {
  features.add(name, value, 0, word);
  features.add(name, value, ending, word);
}

/** Returns where the reply asks a question. */
function addForm(features: Features, reply: Reply, ending: Ending): string {
  const { words } = reply;
  let firstMark: Tag | undefined;
  let later = false;
  let polite = false;
  let code = 0;
  let quoted = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    if (!firstMark && endsSentence(word.tag)) firstMark = word.tag;
    if (word.tag === 'question') later = true;
    if (word.tag === 'request') polite = true;
    if (word.tag === 'code' && code < 3) code++;
    if (word.tag === 'quoted') quoted++;
    if (at <= PAIRED_WORDS) features.add('word-pair', words[at - 1]?.hash, word.hash);
  }
  const asking = firstMark === 'question' ? 'at-once' : reply.endsInQuestion ? 'at-the-end' : later ? 'later' : 'never';
  addTwice(features, 'length', sizeOf(reply.keywords), ending);
  addTwice(features, polite ? 'asks-politely' : 'asks', asking, ending);
  features.add('code', code, Number(reply.cut));
  if (quoted > 0) features.add('quotation', Math.min(quoted >> 2, 2), asking);
  if (reply.command) features.add('command');
  if (reply.pastesFailure) addTwice(features, 'failure', 0, ending);
  return asking;
}

/** 0 for one word, 1 for two, 2 for up to four, and so on. */
function sizeOf(words: Word[]): number {
  return 32 - Math.clz32(Math.max(0, words.length - 1));
}

/** "Ok" and "great" open all kinds of reply, so the word that leads is the one after them. */
function addOpening(features: Features, keywords: Word[], ending: Ending, asking: string): Word {
  const at = Math.max(
    0,
    keywords.findIndex(({ tag }) => !isAcknowledgement(tag)),
  );
  const lead = keywords[at] as Word;
  if (at > 0) addTwice(features, 'acknowledgement', (keywords[0] as Word).tag, ending, keywords[0]);
  addTwice(features, 'opening', lead.tag, ending, lead);
  features.add('opening-by-next', lead.tag, keywords[at + 1]?.tag, lead);
  features.add('opening-by-length', lead.tag, Math.min(sizeOf(keywords) >> 1, 2), lead);
  features.add('opening-by-asking', lead.tag, asking, lead);
  features.add('word-opening', lead.hash, 0, lead);
  const last = keywords.at(-1) as Word;
  if (last !== lead) features.add('closing', last.tag, 0, last);
  return lead;
}

function addKeywords(features: Features, keywords: Word[], ending: Ending): void {
  const seen: Tag[] = [];
  let objections = 0;
  for (let at = 0; at < keywords.length; at++) {
    const word = keywords[at] as Word;
    const { tag } = word;
    features.add('word', word.stem, 0, word);
    if (isObjection(tag) && objections < 4) features.add('objections', ++objections, 0, word);
    if (isUntagged(tag) || seen.includes(tag)) continue;
    seen.push(tag);
    addTwice(features, 'tag', tag, ending, word);
    if (at < EARLY_WORDS) features.add('early-tag', tag, 0, word);
  }
}

/** What the reply sets out to do, in few classes, so that each can be weighed together with other evidence. */
function intentOf({ words, keywords }: Reply, lead: Word, asking: string): string {
  const { tag } = lead;
  if (isAssent(tag)) return 'assents';
  if (isComplaint(tag)) return 'objects';
  const requests = words.some((word) => word.tag === 'request' && word.start < lead.start);
  if (requests || ((isOrder(tag) || tag === 'explain') && asking !== 'at-once')) return 'orders';
  if (tag === 'ask' || asking === 'at-once') return 'asks';
  if (tag === 'choose' || tag === 'number' || tag === 'letter') return 'chooses';
  if (keywords.slice(0, EARLY_WORDS).some((word) => isAssent(word.tag))) return 'assents-later';
  if (words.some((word, at) => word.tag === 'request' && isOrder(words[phraseEnd(words, at) + 1]?.tag)))
    return 'orders-later';
  return lead === keywords[0] ? 'states' : 'acknowledges';
}

/** The ending alone is too coarse: many messages are half an offer, or a report that recommends something. */
function addMessage(
  features: Features,
  { ending, probabilities, message }: StopReading,
  intent: string,
  lead: Word,
): void {
  const form = formOf(message);
  features.add('ending', ending, form);
  features.add('intent-by-request', intent, form, lead);
  const { offer, unfinished, question, blocked, done } = probabilities;
  addLevels(features, 'proposes', offer + unfinished, intent);
  addLevels(features, 'needs-answer', question + blocked, intent);
  addLevels(features, 'leaves-open', 1 - done, intent);
  const { words, sentences } = message;
  if (sentences.some(({ advises }) => advises)) addTwice(features, 'recommends', intent, ending);
  if (sentences.some(({ announces }) => announces)) addTwice(features, 'announces', intent, ending);
  features.add('message-length', Math.min(32 - Math.clz32(message.text.length >> 6), 6));
  const seen: Tag[] = [];
  const closingFrom = sentences[2]?.from ?? 0;
  for (let at = words.length - 1; at >= 0; at--) {
    const { tag } = words[at] as Word;
    if (!isMessageTag(tag) || seen.includes(tag)) continue;
    seen.push(tag);
    features.add('message-tag', tag);
    if (at >= closingFrom) features.add('message-tag', tag, intent);
  }
}

const LEVELS = [0.04, 0.12, 0.3, 0.6, 0.85];

function addLevels(features: Features, name: string, probability: number, intent: string): void {
  for (let level = 0; probability >= (LEVELS[level] ?? 2); level++) {
    features.add(name, level);
    features.add(name, level, intent);
  }
}

function addOverlap(features: Features, { stop: { ending }, overlap }: Exchange, intent: string): void {
  const { first, firstIn, verbIn, mostIn, compared, inMessage, inProposal } = overlap;
  if (!first) {
    addTwice(features, 'names-nothing', intent, ending);
    return;
  }
  addTwice(features, 'repeats', firstIn, ending, first);
  features.add('repeats-by-intent', firstIn, intent, first);
  addTwice(features, 'repeats-most', mostIn, ending, first);
  features.add('repeats-most-by-intent', mostIn, intent, first);
  if (verbIn) {
    addTwice(features, 'repeats-verb', verbIn, ending, first);
    features.add('repeats-verb-by-intent', verbIn, intent, first);
  }
  for (let count = 0; count < Math.min(overlap.proposedVerbs, 2); count++) {
    addTwice(features, 'proposed-verbs', count, ending);
    features.add('proposed-verbs', count, intent);
  }
  for (let third = 0; third < Math.ceil((3 * inProposal) / compared); third++) {
    addTwice(features, 'thirds-in-proposal', third, ending);
    features.add('thirds-in-proposal', third, intent);
  }
  for (let third = 0; third < Math.ceil((3 * inMessage) / compared); third++) {
    addTwice(features, 'thirds-in-message', third, ending);
    features.add('thirds-in-message', third, intent);
  }
  features.add('new-words', Math.min(compared - inMessage, 5), intent);
}
