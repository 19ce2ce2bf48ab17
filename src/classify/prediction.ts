import { type Clue, type Clues, featureOf } from './clue';
import { ROW_WIDTH, type Table } from './table';

/** A weight is stored as a whole number of these steps. */
export const WEIGHT_STEP = 1 / 32;

/** Logistic regression over six classes: adds up the weights of the features that it is given. */
export class Prediction implements Clues {
  private readonly scores = [0, 0, 0, 0, 0, 0];

  constructor(private readonly weights: Table) {}

  add(clue: Clue, value: number, detail: number): void {
    const row = this.weights.find(featureOf(clue, value, detail));
    if (row < 0) return;
    const { scores } = this;
    const { cells } = this.weights;
    for (let column = 0; column < ROW_WIDTH; column++) (scores[column] as number) += cells[row + column] as number;
  }

  /** The likeliest of the classes from `from` up to `to`. */
  likeliest(from = 0, to = ROW_WIDTH): number {
    const { scores } = this;
    let best = from;
    for (let column = from + 1; column < to; column++) {
      if ((scores[column] as number) > (scores[best] as number)) best = column;
    }
    return best;
  }

  /** The probability that the class is one of those from `from` up to `to`. */
  probability(from: number, to = from + 1): number {
    let within = 0;
    let total = 0;
    for (let column = 0; column < ROW_WIDTH; column++) {
      const odds = Math.exp((this.scores[column] as number) * WEIGHT_STEP);
      total += odds;
      if (column >= from && column < to) within += odds;
    }
    return within / total;
  }
}
