import type { Message, Sentence } from './message';
import type { Reply } from './reply';
import { anyOf, endsSentence, isContent } from './tags';
import type { Word } from './words';

/** The parts of a message, from the weakest sign of consent to the strongest when a reply repeats their words. */
const PARTS = [
  'nowhere',
  'earlier',
  'option',
  'closing',
  'alternative',
  'announcement',
  'recommendation',
  'request',
] as const;
export type MessagePart = (typeof PARTS)[number];

/** How far a reply repeats the words of the message, as when it names the offered step. */
export interface Overlap {
  /** The first word of the reply that names a thing or an action, and where the message has it. */
  first: Word | undefined;
  firstIn: MessagePart;
  /** Where the message has the reply's first verb of command. It is absent if the reply gives no command. */
  verbIn: MessagePart | undefined;
  /** How many of the reply's verbs of command are in the sentences that propose a step. */
  proposedVerbs: number;
  /** The part that has most of the reply's first sentence. */
  mostIn: MessagePart;
  /** How many of the reply's first words were compared, and how many of them are in the message or propose its step. */
  compared: number;
  inMessage: number;
  inProposal: number;
}

const COMPARED_WORDS = 8;
const SHORT_WORD = 3;
const LONGEST_SUFFIX = 4;
const PROPOSING = PARTS.indexOf('announcement');
const isCommand = anyOf('action', 'deliver', 'change', 'apply', 'explain');

export function overlapOf(reply: Reply, message: Message): Overlap {
  const overlap: Overlap = {
    first: undefined,
    firstIn: 'nowhere',
    verbIn: undefined,
    proposedVerbs: 0,
    mostIn: 'nowhere',
    compared: 0,
    inMessage: 0,
    inProposal: 0,
  };
  const scores = PARTS.map(() => 0);
  let sentenceEnd = Number.POSITIVE_INFINITY;
  for (const word of reply.keywords) {
    const isVerb = isCommand(word.tag);
    if (!isContent(word.tag) || (overlap.compared === COMPARED_WORDS && !isVerb)) continue;
    const found = partsWith(word, reply, message);
    const rank = found === 0 ? 0 : 31 - Math.clz32(found);
    if (!overlap.first) {
      overlap.first = word;
      overlap.firstIn = PARTS[rank] as MessagePart;
      sentenceEnd = reply.words.find(({ tag, start }) => start > word.start && endsSentence(tag))?.start ?? sentenceEnd;
    }
    if (isVerb) overlap.verbIn ??= PARTS[rank];
    if (isVerb && rank >= PROPOSING) overlap.proposedVerbs++;
    if (overlap.compared === COMPARED_WORDS) continue;
    overlap.compared++;
    if (rank > 0) overlap.inMessage++;
    if (rank >= PROPOSING) overlap.inProposal++;
    if (word.start < sentenceEnd)
      for (let part = 1; part <= rank; part++) (scores[part] as number) += (found >> part) & 1;
  }
  // Most words of a message are in its earlier part, so that part wins only if no other has any.
  scores[1] = Math.min(scores[1] as number, 0.5);
  const most = Math.max(...scores);
  if (most > 0) overlap.mostIn = PARTS[scores.lastIndexOf(most)] as MessagePart;
  return overlap;
}

/** A bit for each of the `PARTS` that has the word. */
function partsWith(word: Word, { head }: Reply, message: Message): number {
  const { text, words, sentences } = message;
  // "Fix" has a shorter stem than "fixes".
  const root = word.end - word.start === SHORT_WORD ? head.slice(word.start, word.end).toLowerCase() : undefined;
  let found = 0;
  for (let distance = 0; distance < sentences.length; distance++) {
    const sentence = sentences[distance] as Sentence;
    for (let at = sentence.from; at < sentence.to; at++) {
      const { stem, start, end } = words[at] as Word;
      const same =
        stem === word.stem ||
        (root !== undefined &&
          text[start] === root[0] &&
          end - start <= SHORT_WORD + LONGEST_SUFFIX &&
          text.startsWith(root, start));
      if (same) found |= 1 << PARTS.indexOf(partAt(at, sentence, distance, message));
    }
  }
  return found;
}

function partAt(at: number, sentence: Sentence, distance: number, { request }: Message): MessagePart {
  if (sentence === request || sentence.offers) return at < sentence.alternative ? 'request' : 'alternative';
  if (sentence.advises) return 'recommendation';
  if (sentence.announces) return 'announcement';
  if (sentence.listed) return 'option';
  return distance < 2 ? 'closing' : 'earlier';
}
