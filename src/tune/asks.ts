import { readRisk } from '../classify/risk';
import type { PatternList } from '../patterns/list';
import { loadList } from '../patterns/load';
import { findHits, findSteps, type Hit, sentenceOf } from '../patterns/match';
import { overlaps, type Prose, readProse, type Span, type Word } from '../patterns/prose';
import type { Stop } from '../shared/history';

/** Stops that end on the same step, or in the same words. */
export interface AskGroup {
  /** The most frequent wording. */
  text: string;
  /** The built-in step that they name, the kind of risk if they need approval, or `null`. */
  step: string | null;
  risky: boolean;
  /** They ask or offer something, and do not just report. */
  asks: boolean;
  stops: Stop[];
}

/** Stops whose last sentences start in the same words, and a pattern for those words. */
export interface Wording {
  text: string;
  pattern: { text: string; scope: 'question' | 'last-sentence' };
  /** They offer a step that the built-in list does not know to be ordinary. */
  unknownStep: boolean;
  stops: Stop[];
}

/** The sentence on which a stop ends. */
export interface Closing {
  stop: Stop;
  text: string;
  isQuestion: boolean;
  asks: boolean;
  unknownStep: boolean;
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

export function readClosings(stops: Stop[]): Closing[] {
  const builtIn = loadList();
  return stops.flatMap((stop) => readClosing(stop, builtIn) ?? []);
}

/** Groups closings by risk, else by step, else by wording. */
export function groupAsks(closings: Closing[]): AskGroup[] {
  const { isHabit, wordingOf } = wordingKeys(closings);
  const keyOf = (closing: Closing) => {
    const { risk, step } = closing;
    return risk ?? (step && !(step === VAGUE_STEP && isHabit(closing)) ? step : wordingOf(closing));
  };
  return Array.from(groupBy(closings, keyOf).values(), (group) => {
    const { text, step, risk } = mostTypical(group);
    const asks = group.some((closing) => closing.asks);
    return { text, step: risk ?? step, risky: risk !== null, asks, stops: group.map(({ stop }) => stop) };
  });
}

/** Groups closings by wording. A wording that is risky in a third of its stops or more is left out. */
export function groupWordings(closings: Closing[]): Wording[] {
  return [...groupBy(closings, wordingKeys(closings).wordingOf).values()].flatMap((group) => {
    const pattern = sharedPattern(group);
    if (!pattern || group.filter(({ risk }) => risk).length >= group.length / 3) return [];
    const unknownStep = group.some((closing) => closing.unknownStep);
    return { text: mostTypical(group).text, pattern, unknownStep, stops: group.map(({ stop }) => stop) };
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

/** A sentence that recurs word for word is a habit, and its own group. Others are grouped by their first words. */
function wordingKeys(closings: Closing[]) {
  const repeats = groupBy(closings, ({ pieces }) => pieces.join(''));
  const isHabit = ({ pieces }: Closing) => (repeats.get(pieces.join(''))?.length ?? 0) >= HABIT;
  const wordingOf = (closing: Closing) =>
    `${closing.isQuestion} ${closing.pieces.slice(0, isHabit(closing) ? undefined : closing.keyLength).join('')}`;
  return { isHabit, wordingOf };
}

/** The most frequent sentence. Of equally frequent ones it is a question, and then the shortest. */
function mostTypical(group: Closing[]): Closing {
  const counted = Array.from(groupBy(group, ({ text }) => text).values(), (same) => ({
    ...(same[0] as Closing),
    count: same.length,
  }));
  return counted.sort(
    (one, other) =>
      other.count - one.count ||
      Number(other.isQuestion) - Number(one.isQuestion) ||
      one.text.length - other.text.length,
  )[0] as Closing;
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
    unknownStep: request?.pattern.family.needsStep === true && steps.length === 0,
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
function sharedPattern([first, ...rest]: Closing[]): Wording['pattern'] | undefined {
  const pieces: string[] = [];
  for (const [at, piece] of first?.pieces.entries() ?? []) {
    if (rest.some((other) => other.pieces[at] !== piece)) break;
    if (piece === GAP && pieces.filter((each) => each === GAP).length === 2) break;
    pieces.push(piece);
  }
  const text = pieces.join('').replace(/(?: \.\.\.|\s?[,-])+$/, '');
  return text ? { text, scope: first?.isQuestion ? 'question' : 'last-sentence' } : undefined;
}
