import { readRisk } from '../classify/risk';
import type { PatternList } from '../patterns/list';
import { loadList } from '../patterns/load';
import { findHits, findSteps, type Hit, overlaps, sentenceOf } from '../patterns/match';
import { type Prose, readProse, type Span, type Word } from '../patterns/prose';
import type { Stop } from '../shared/history';

/** Stops that end on the same step, or in the same words. */
export interface EndingGroup {
  /** The most frequent wording. */
  text: string;
  /** The built-in step that they name, the kind of risk if they need approval, or `null`. */
  step: string | null;
  risky: boolean;
  /** They ask or offer something, and do not just report. */
  asks: boolean;
  /** A pattern for their shared words. Groups that are formed by step have none. */
  pattern?: { text: string; scope: 'question' | 'last-sentence' };
  stops: Stop[];
}

/** The sentence on which a stop ends. */
interface Closing {
  stop: Stop;
  text: string;
  isQuestion: boolean;
  asks: boolean;
  /** The sentence as the pieces of a pattern, each with the space before it. */
  pieces: string[];
  /** How many of the pieces identify the request. */
  keyLength: number;
  step: string | null;
  risk: string | null;
}

/** Bare requests, such as "Shall I go ahead?", have little in common, so a wording that recurs is shown by itself. */
const VAGUE_STEP = 'go-ahead';
const HABIT = 3;
const KEY_WORDS = 3;
const MAX_PIECES = 16;
const MAX_TEXT = 200;
const GAP = ' ...';
/** Words and marks that a pattern can hold. Numbers, names and code change from one stop to the next. */
const REUSABLE = /^(?:[\p{L}\p{M}']+|[,?:-])$/u;

/** Groups stops by the sentence on which they end: by risk, else by step, else by wording. */
export function groupEndings(stops: Stop[]): EndingGroup[] {
  const builtIn = loadList();
  const closings = stops.flatMap((stop) => readClosing(stop, builtIn) ?? []);
  const byWording = groupBy(closings, ({ pieces }) => pieces.join(''));
  const keyOf = ({ pieces, keyLength, isQuestion, step, risk }: Closing) => {
    const isHabit = (byWording.get(pieces.join(''))?.length ?? 0) >= HABIT;
    if (risk) return `risk ${risk}`;
    if (step && !(step === VAGUE_STEP && isHabit)) return `step ${step}`;
    return `words ${isQuestion} ${pieces.slice(0, isHabit ? undefined : keyLength).join('')}`;
  };
  return Array.from(groupBy(closings, keyOf), ([key, group]) => {
    const [wordings = []] = [...groupBy(group, ({ text }) => text).values()].sort((a, b) => b.length - a.length);
    const { text, step, risk } = wordings[0] as Closing;
    return {
      text,
      step: risk ?? step,
      risky: risk !== null,
      asks: group.some(({ asks }) => asks),
      pattern: key.startsWith('words') ? sharedPattern(group) : undefined,
      stops: group.map(({ stop }) => stop),
    };
  });
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function readClosing(stop: Stop, builtIn: PatternList): Closing | undefined {
  const prose = readProse(stop.message ?? '', 'ending');
  const { words, starts, message } = prose;
  const requests = findHits(builtIn.block, prose);
  const question = words.findLast(({ sentence, start }) => sentence.isQuestion && start >= starts.ending);
  const last = requests.at(-1) ?? question ?? words.find(({ start }) => start >= starts['last-sentence']);
  if (!last) return undefined;

  const sentence = sentenceOf(last, prose);
  const request = requests.find(overlaps(sentence));
  const own = words.filter(({ start }) => start >= (request ?? sentence).start && start < sentence.end);
  const isQuestion = own[0]?.sentence.isQuestion ?? false;
  const asks = isQuestion || request !== undefined || stop.ending === 'offer';
  const steps = asks ? findSteps(builtIn.steps, prose, [sentence]) : [];
  return {
    stop,
    text: message
      .slice(sentence.start, sentence.end)
      .replace(/\*\*|^[-•]\s+/g, '')
      .slice(0, MAX_TEXT),
    isQuestion,
    asks,
    pieces: toPieces(own, message),
    keyLength: own.filter(({ end }) => end <= (request?.end ?? 0)).length + KEY_WORDS,
    step: firstInList(steps)?.pattern.family.name ?? null,
    risk: riskOf(prose, sentence, builtIn, asks),
  };
}

/** Uses the built-in list's own vetoes, so that `tune` never offers what that list would refuse to block. */
function riskOf(prose: Prose, sentence: Span, builtIn: PatternList, asks: boolean): string | null {
  const vetoes = findHits(builtIn.allow, prose, [sentence]).filter(
    ({ pattern: { family } }) => family.safety && !family.unlessStep,
  );
  return (asks ? readRisk(prose.message)?.category : null) ?? vetoes[0]?.pattern.family.name ?? null;
}

function firstInList(hits: Hit[]): Hit | undefined {
  return hits.toSorted((one, other) => one.pattern.line - other.pattern.line)[0];
}

function toPieces(words: Word[], message: string): string[] {
  const pieces: string[] = [];
  for (const { text, quoted, start, sentence } of words) {
    const isUsable = !quoted && REUSABLE.test(text);
    if (pieces.length === 0) {
      if (isUsable && /\p{L}/u.test(text)) pieces.push(start === sentence.start ? `^${text}` : text);
    } else if (isUsable) {
      pieces.push(pieces.at(-1) === GAP || /[\s*_]/.test(message.charAt(start - 1)) ? ` ${text}` : text);
    } else if (pieces.at(-1) !== GAP) pieces.push(GAP);
  }
  return pieces.slice(0, MAX_PIECES);
}

/** The words with which all of the sentences start, up to the third gap. */
function sharedPattern([first, ...rest]: Closing[]): EndingGroup['pattern'] {
  const pieces: string[] = [];
  for (const [at, piece] of first?.pieces.entries() ?? []) {
    if (rest.some((other) => other.pieces[at] !== piece)) break;
    if (piece === GAP && pieces.filter((each) => each === GAP).length === 2) break;
    pieces.push(piece);
  }
  const text = pieces.join('').replace(/(?: \.\.\.|\s?[,-])+$/, '');
  return text ? { text, scope: first?.isQuestion ? 'question' : 'last-sentence' } : undefined;
}
