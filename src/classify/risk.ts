import compiledLexicon from '../../dist/reader/risk-lexicon.json';
import { tagPhrases } from './lexicon';
import { splitSentences } from './message';
import { hintedSign, type Passage, type Sign, strongestSign } from './risk-signs';
import { Table } from './table';
import { anyOf, isPunctuation, type Tag } from './tags';
import { splitWords, type Word } from './words';

/** Why the next step needs the person's approval. */
export interface Risk {
  /** What is at stake, in a few words that can be printed. */
  category: string;
  /** The words of the message that show it. Treat them as untrusted text. */
  evidence: string;
}

/** The proposed step is looked for in the lines that hold this many last characters. */
const CLOSING_CHARACTERS = 600;
/** In a message this short, every sentence is about the step. */
const SHORT_MESSAGE = 300;
/** Up to this length, a sentence with two hints is about the step. */
const MEDIUM_MESSAGE = 1000;
const EVIDENCE_REACH = 80;

const proposes = anyOf('offer', 'could', 'ready', 'intend', 'pending', 'upcoming');
const isFiller = anyOf('minor', 'before-noun', 'generic', 'refer', 'not');
const namesStep = (tag: Tag) => !(isFiller(tag) || proposes(tag) || isPunctuation(tag));
/** Commands stand in code spans, so those are read too. */
const isWritten = anyOf('plain', 'code', 'quoted');

/**
 * Whether the step that a message offers, asks about or announces needs the person's approval. The sentences that
 * propose a step count most. The whole message counts when the request only refers to the step: "Shall I go ahead?"
 */
export function readRisk(message: string | null): Risk | null {
  if (!message) return null;
  const closingFrom = message.lastIndexOf('\n', message.length - CLOSING_CHARACTERS) + 1;
  const closing = passagesOf(message, closingFrom, message.length);
  const steps = proposedSteps(closing);
  const request = steps.findLast((step) => has(step, 'question')) ?? steps.at(-1);
  if (!request) return null;

  const sign =
    strongestSign(steps, 2) ??
    pushToTrunk(request, closing) ??
    signAroundRequest(message, closingFrom, closing, steps, request);
  return sign ? { category: sign.category, evidence: evidenceOf(message, sign) } : null;
}

/** The less a request says itself, the more of the text above it counts. */
function signAroundRequest(
  message: string,
  closingFrom: number,
  closing: Passage[],
  steps: Passage[],
  request: Passage,
) {
  const near = closing.filter(isNotPast);
  if (has(request, 'routine')) return strongestSign(near.slice(-2), 4);
  const short = message.length <= SHORT_MESSAGE;
  if (!refersBack(request, short)) {
    const named = request.filter(({ tag }) => namesStep(tag));
    const related = near.filter((passage) => passage.some(({ stem }) => named.some((word) => word.stem === stem)));
    return strongestSign(near, 3) ?? (short ? strongestSign(related, 2) : undefined);
  }
  const earlier = passagesOf(message, 0, closingFrom).filter(isNotPast);
  const sign = strongestSign(near, 2) ?? strongestSign(earlier, 4);
  // "Next I'd add paging. OK to proceed?" has named its step, and "How shall I do it?" asks for no approval.
  if (
    sign ||
    message.length > MEDIUM_MESSAGE ||
    has(request, 'open') ||
    !steps.every((step) => refersBack(step, short))
  )
    return sign;
  return hintedSign(
    [...earlier, ...near].filter((passage) => !steps.includes(passage)),
    short ? 1 : 2,
  );
}

/** "Shall I go ahead?" and "Want me to turn it on?" leave it to the rest of the message to say what happens. */
function refersBack(request: Passage, short: boolean): boolean {
  const named = request.filter(({ tag }) => namesStep(tag)).length;
  return named <= (has(request, 'generic') || has(request, 'refer') ? 2 : Number(short));
}

const has = (passage: Passage, wanted: Tag) => passage.some(({ tag }) => tag === wanted);
const isNotPast = (passage: Passage) => !has(passage, 'finished') && !has(passage, 'delivered');

let lexicon: Table | undefined;

function passagesOf(message: string, from: number, to: number): Passage[] {
  lexicon ??= new Table(new Uint8Array(Buffer.from(compiledLexicon, 'base64')));
  const words = tagPhrases(splitWords(message, from, to), lexicon, isWritten);
  return splitSentences(words).map((sentence) => {
    const passage: Passage = [];
    for (let at = sentence.from; at < sentence.to; at++) {
      const word = words[at] as Word;
      if (word.tag === 'number' || word.tag === 'code') word.tag = tagByNeighbours(message, word);
      if (word.tag === 'in-phrase' && passage.length > 0) (passage.at(-1) as Word).end = word.end;
      else passage.push(word);
    }
    return passage;
  });
}

/** Finds paths outside the project, issue numbers, amounts of money and large counts. */
function tagByNeighbours(message: string, { tag, start, end }: Word): Tag {
  const before = message.slice(Math.max(0, start - 3), start);
  const text = message.slice(start, end + 5);
  if (/[$€£¥]$/.test(before) ? /^\d[\d,.kM]/.test(text) : /^\d+ ?€/.test(text)) return 'money';
  if (tag === 'code')
    return before === '~/.' || (/[ `]\/$/.test(before) && /^(etc|dev|usr)\//.test(text)) ? 'machine' : tag;
  if (before.endsWith('#')) return end - start > 1 ? 'ticket' : tag;
  return /^\d{1,3},\d{3}\b/.test(text) ? 'many' : tag;
}

/** The sentences that ask, offer or announce, with the list that one of them leads in to. */
function proposedSteps(passages: Passage[]): Passage[] {
  let inList = false;
  return passages.filter((passage) => {
    const isStep = passage.some(({ tag }) => tag === 'question' || proposes(tag));
    if (isStep && passage.at(-2)?.tag === 'colon') inList = true;
    return isStep || inList;
  });
}

/** "Committed on main. Shall I push?" */
function pushToTrunk(request: Passage, closing: Passage[]): Sign | undefined {
  if (!has(request, 'push')) return undefined;
  const passage = closing.findLast((each) => has(each, 'trunk') || has(each, 'branch'));
  const word = passage?.find(({ tag }) => tag === 'trunk');
  return passage && word && !has(passage, 'branch') ? { category: 'other people', passage, word } : undefined;
}

function evidenceOf(message: string, { passage, word }: Sign): string {
  const near = passage.filter(
    ({ start, end }) => start >= word.start - EVIDENCE_REACH && end <= word.end + EVIDENCE_REACH,
  );
  return message.slice(near[0]?.start, near.at(-1)?.end).trim();
}
