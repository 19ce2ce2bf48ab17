import { type Clue, type Clues, featureOf } from './clue';
import { ROW_WIDTH, type Table } from './table';

/** A weight is stored as a whole number of these steps. */
export const WEIGHT_STEP = 1 / 32;

/** More than the bounded head of a reply or tail of a message can have. */
const MOST_FEATURES = 2048;

/**
 * The features of one text, written down for a `Prediction`. `add` is called from dozens of places, and anything more
 * that it did would be compiled into each of them.
 */
class FeatureList implements Clues {
  readonly numbers = new Int32Array(3 * MOST_FEATURES);
  end = 0;

  add(clue: Clue, value: number, detail: number): void {
    const { numbers, end } = this;
    numbers[end] = clue;
    numbers[end + 1] = value;
    numbers[end + 2] = detail;
    this.end = end + 3;
  }
}

/** One list serves every text in turn, which spares an allocation for each. */
export const features = new FeatureList();

/** Logistic regression over six classes. */
export class Prediction {
  private readonly scores = [0, 0, 0, 0, 0, 0];

  /** Adds up the weights of the features, and empties their list for the next text. */
  constructor(weights: Table, list: FeatureList) {
    const { scores } = this;
    const { cells } = weights;
    const { numbers, end } = list;
    list.end = 0;
    for (let at = 0; at < end; at += 3) {
      const row = weights.find(featureOf(numbers[at] as Clue, numbers[at + 1] as number, numbers[at + 2] as number));
      if (row < 0) continue;
      for (let column = 0; column < ROW_WIDTH; column++) (scores[column] as number) += cells[row + column] as number;
    }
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
