import { ROW_WIDTH, type Table } from './table';
import { mix, type Word } from './words';

/** The tables that the build compiles from `data/reader`. */
export const MODEL_PARTS = ['message-lexicon', 'reply-lexicon', 'ending-weights', 'kind-weights'] as const;
export type Model = Record<(typeof MODEL_PARTS)[number], Table>;

/** A weight is stored as a whole number of these steps. */
export const WEIGHT_STEP = 1 / 32;

/** A name such as a tag or an ending, a small count, or the hash of a word. */
export type Part = string | number;

/**
 * Receives the features of one text: to score it, to learn from it or to explain it. A weight belongs to the name, the
 * value and the context together, such as `opening yes offer`. `word` is where the feature was found.
 */
export interface Features {
  add(name: string, value?: Part, context?: Part, word?: Word): void;
}

/** Logistic regression over six classes. */
export class Prediction implements Features {
  private readonly scores = [0, 0, 0, 0, 0, 0];

  constructor(private readonly weights: Table) {}

  add(name: string, value?: Part, context?: Part): void {
    const { scores, weights } = this;
    const row = weights.find(featureKey(name, value, context));
    if (row < 0) return;
    for (let column = 0; column < ROW_WIDTH; column++)
      (scores[column] as number) += weights.cells[row + column] as number;
  }

  /** The probability of each of the classes, which are given in the order of the weights. */
  probabilities<Class extends string>(classes: readonly Class[]): Record<Class, number> {
    const odds = this.scores.map((score) => Math.exp(score * WEIGHT_STEP));
    const total = odds.reduce((sum, each) => sum + each);
    const probabilities = {} as Record<Class, number>;
    for (let at = 0; at < classes.length; at++) probabilities[classes[at] as Class] = (odds[at] as number) / total;
    return probabilities;
  }
}

export function likeliest<Class extends string>(
  classes: readonly Class[],
  probabilities: Record<Class, number>,
): Class {
  return classes.reduce((best, each) => (probabilities[each] > probabilities[best] ? each : best));
}

export function featureKey(name: string, value: Part = 0, context: Part = 0): number {
  return mix(mix(hashOf(name), hashOf(value)), hashOf(context));
}

const hashes = new Map<string, number>();

function hashOf(part: Part): number {
  return typeof part === 'number' ? part : (hashes.get(part) ?? hashName(part));
}

function hashName(name: string): number {
  let hash = 1;
  for (let at = 0; at < name.length; at++) hash = mix(hash, name.charCodeAt(at));
  hashes.set(name, hash);
  return hash;
}
