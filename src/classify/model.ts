import { readFileSync } from 'node:fs';
import { packagePath } from '../files';
import { ROW_WIDTH, Table } from './table';

export const MODEL_PARTS = ['stop-cues', 'reply-cues', 'endings', 'kinds'] as const;

/** Two lexicons and two sets of weights. `npm run reader:train` writes them. */
export type Model = Record<(typeof MODEL_PARTS)[number], Table>;

/** A weight is stored as a whole number of these steps. */
export const WEIGHT_STEP = 1 / 32;

export function loadModel(): Model {
  const load = (part: string) => [part, new Table(readFileSync(packagePath('data', 'reader', `${part}.bin`)))];
  return Object.fromEntries(MODEL_PARTS.map(load));
}

/** Logistic regression: the probability of each of the six classes, given these features. */
export function predict(weights: Table, features: number[]): number[] {
  const scores = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < features.length; at++) {
    const row = weights.find(features[at] as number);
    if (row < 0) continue;
    for (let column = 0; column < ROW_WIDTH; column++) {
      scores[column] = (scores[column] as number) + (weights.cells[row + column] as number);
    }
  }
  const odds = scores.map((score) => Math.exp(score * WEIGHT_STEP));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

export function likeliest(probabilities: number[]): number {
  return probabilities.indexOf(Math.max(...probabilities));
}
