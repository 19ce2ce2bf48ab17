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

/** The last lines of a message, which start at `from`. */
interface Closing {
  from: number;
  passages: Passage[];
  /** The passages that ask, offer or announce. */
  steps: Passage[];
  /** The last question, or else the last step. */
  request: Passage;
}

/** The proposed step is looked for in the lines that hold this many last characters. */
const CLOSING_CHARACTERS = 600;
/** In a message this short, every sentence is about the step. */
const SHORT_MESSAGE = 300;
/** Up to this length, a sentence with two hints is about the step. */
const MEDIUM_MESSAGE = 1000;
const EVIDENCE_REACH = 100;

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
  const from = message.lastIndexOf('\n', message.length - CLOSING_CHARACTERS) + 1;
  const passages = passagesOf(message, from, message.length);
  const steps = proposedSteps(passages);
  const request = steps.findLast((step) => has(step, 'question')) ?? steps.at(-1);
  if (!request) return null;

  const closing = { from, passages, steps, request };
  const sign = strongestSign(steps, 2) ?? pushToTrunk(closing) ?? signOutsideSteps(message, closing);
  return sign ? { category: sign.category, evidence: evidenceOf(message, sign) } : null;
}

/** The less a request says itself, the more of the text above it counts. */
function signOutsideSteps(message: string, { from, passages, steps, request }: Closing): Sign | undefined {
  const near = passages.filter(isNotPast);
  if (has(request, 'routine')) return strongestSign(near.slice(-2), 4);
  const short = message.length <= SHORT_MESSAGE;
  if (!refersBack(request, short)) {
    const named = new Set(request.filter(({ tag }) => namesStep(tag)).map(({ stem }) => stem));
    const related = near.filter((passage) => passage.some(({ stem }) => named.has(stem)));
    return strongestSign(near, 3) ?? strongestSign(related, 2);
  }
  const earlier = passagesOf(message, 0, from).filter(isNotPast);
  const sign = strongestSign(near, 2) ?? strongestSign(earlier, 4);
  if (sign || message.length > MEDIUM_MESSAGE) return sign;
  // "How shall I do it?" asks for no approval, and "Next I'd add paging. OK to proceed?" has named its step.
  if (has(request, 'open') || !steps.every((step) => refersBack(step, short))) return undefined;
  const statements = [...earlier, ...near].filter((passage) => !steps.includes(passage));
  return hintedSign(statements, short ? 1 : 2);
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
  if (/[$€£¥]$/.test(before) ? /^\d[\d,.kM](?![\d.]*[$\\])/.test(text) : /^\d+ ?€/.test(text)) return 'money';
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
function pushToTrunk({ passages, request }: Closing): Sign | undefined {
  if (!has(request, 'push')) return undefined;
  const passage = passages.findLast((each) => has(each, 'trunk') || has(each, 'branch'));
  const word = passage?.find(({ tag }) => tag === 'trunk');
  return passage && word && !has(passage, 'branch') ? { category: 'other people', passage, word } : undefined;
}

function evidenceOf(message: string, { passage, word }: Sign): string {
  const near = passage.filter(
    ({ start, end }) => start >= word.start - EVIDENCE_REACH && end <= word.end + EVIDENCE_REACH,
  );
  return message.slice(near[0]?.start, near.at(-1)?.end).trim();
}
