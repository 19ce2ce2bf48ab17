import type { Ending } from '../shared/history';
import type { StopReading } from './ending';
import type { Message } from './message';
import type { Features, Part } from './model';
import type { Pick } from './options';
import type { Reply } from './reply';
import { endsSentence, isAcknowledgement, isContent, isObjection, isUntagged, type Tag } from './tags';
import type { Word } from './words';

/** Where the message has a word that the reply repeats, from the weakest sign of consent to the strongest. */
const PLACES = ['nowhere', 'earlier', 'closing', 'alternative', 'request'] as const;

const EARLY_WORDS = 4;
const PAIRED_WORDS = 12;
const COMPARED_WORDS = 8;

export function addKindFeatures(features: Features, reply: Reply, stop: StopReading | null, pick: Pick): void {
  const ending = stop ? stop.ending : 'done';
  features.add('bias');
  features.add('ending', ending);
  const asking = addForm(features, reply, ending);
  if (reply.keywords.length === 0) return;
  const lead = addOpening(features, reply.keywords, ending, asking);
  addKeywords(features, reply.keywords, ending);
  if (!stop) return;

  if (pick !== 'none') addTwice(features, 'pick', pick, ending);
  const { request } = stop.message;
  const form = !request
    ? 'none'
    : request.forks
      ? request.offers
        ? 'offers-choice'
        : 'choice'
      : request.offers
        ? 'offers'
        : 'asks';
  features.add('ending', ending, form);
  features.add('opening-by-request', lead.tag, form, lead);
  addRepeats(features, reply.keywords, stop.message, ending, lead, asking);
}

/** Most features count twice: alone, and together with the ending. */
function addTwice(features: Features, name: string, value: Part, ending: Ending, word?: Word): void {
  features.add(name, value, 0, word);
  features.add(name, value, ending, word);
}

function addForm(features: Features, reply: Reply, ending: Ending): string {
  const { words } = reply;
  let firstMark: Tag | undefined;
  let polite = false;
  let code = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    if (!firstMark && endsSentence(word.tag)) firstMark = word.tag;
    if (word.tag === 'request') polite = true;
    if (word.tag === 'code' && code < 3) code++;
    if (at > 0 && at <= PAIRED_WORDS) features.add('word-pair', (words[at - 1] as Word).hash, word.hash);
  }
  const asking = firstMark === 'question' ? 'at-once' : reply.endsInQuestion ? 'at-the-end' : 'never';
  addTwice(features, 'length', sizeOf(reply.keywords), ending);
  addTwice(features, polite ? 'asks-politely' : 'asks', asking, ending);
  features.add('code', code, Number(reply.cut));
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

function addRepeats(
  features: Features,
  keywords: Word[],
  message: Message,
  ending: Ending,
  lead: Word,
  asking: string,
): void {
  let compared = 0;
  let inRequest = 0;
  let anywhere = 0;
  for (let at = 0; at < keywords.length && compared < COMPARED_WORDS; at++) {
    const word = keywords[at] as Word;
    if (!isContent(word.tag)) continue;
    const place = placeOf(word, message);
    if (place === 'request') inRequest++;
    if (place !== 'nowhere') anywhere++;
    if (compared++ > 0) continue;
    addTwice(features, 'repeats', place, ending, word);
    features.add('repeats-by-asking', place, asking, word);
    features.add('repeats-by-opening', place, lead.tag, word);
  }
  if (compared === 0) return;
  addTwice(features, 'thirds-in-request', Math.ceil((3 * inRequest) / compared), ending);
  addTwice(features, 'thirds-in-message', Math.ceil((3 * anywhere) / compared), ending);
}

export function placeOf({ stem }: Word, { words, sentences, request }: Message): (typeof PLACES)[number] {
  const closingFrom = sentences[1]?.from ?? 0;
  let rank = 0;
  let alternative = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const inRequest = request !== undefined && at >= request.from && at < request.to;
    if (inRequest && (word.tag === 'or' || word.tag === 'or-adjust')) alternative = true;
    if (word.stem !== stem) continue;
    rank = Math.max(rank, inRequest ? (alternative ? 3 : 4) : at >= closingFrom ? 2 : 1);
  }
  return PLACES[rank] ?? 'nowhere';
}
