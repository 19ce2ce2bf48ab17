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

/** Logistic regression: the likeliest of the six classes given these features, and its probability. */
export function predict(weights: Table, features: number[]): { index: number; probability: number } {
  const scores = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < features.length; at++) {
    const row = weights.find(features[at] as number);
    if (row < 0) continue;
    for (let column = 0; column < ROW_WIDTH; column++) {
      scores[column] = (scores[column] as number) + (weights.cells[row + column] as number);
    }
  }
  const best = Math.max(...scores);
  let total = 0;
  for (const score of scores) total += Math.exp((score - best) * WEIGHT_STEP);
  return { index: scores.indexOf(best), probability: 1 / total };
}
