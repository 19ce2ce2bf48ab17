import { Clue, clueOf } from '../../src/classify/clue';
import { WEIGHT_STEP } from '../../src/classify/prediction';
import { ROW_WIDTH, Table } from '../../src/classify/table';

export interface Sample {
  features: number[];
  /** The index of the right class. */
  label: number;
  /** A literal word is learned only if it occurs in more than one source. */
  source: string;
}

/** The L2 penalties. Literal words are held back harder than cues. */
interface Penalties {
  cues: number;
  words: number;
}

const STEPS = 70;
const RATE = 0.25;
const MOMENTUM = 0.8;

/** Fits a multinomial logistic regression by full-batch gradient descent (Adam), so the result has no randomness. */
export function fitRegression(samples: Sample[], penalties: Penalties): Table {
  const features = usefulFeatures(samples);
  const offsets = new Map(features.map((feature, at) => [feature, at * ROW_WIDTH]));
  const rows = samples.map((sample) =>
    Int32Array.from(sample.features, (each) => offsets.get(each) ?? -1).filter((offset) => offset >= 0),
  );
  const penalty = features.map((feature) => (isLiteral(feature) ? penalties.words : penalties.cues));
  const vector = () => new Float64Array(features.length * ROW_WIDTH);
  const [weights, gradient, mean, spread] = [vector(), vector(), vector(), vector()];

  for (let step = 1; step <= STEPS; step++) {
    gradient.fill(0);
    for (const [at, sample] of samples.entries()) addGradient(gradient, weights, rows[at] as Int32Array, sample);
    const rate = RATE * (1 - (step - 1) / STEPS);
    for (let at = 0; at < weights.length; at++) {
      const weight = weights[at] as number;
      const slope = (gradient[at] as number) + weight * (penalty[Math.floor(at / ROW_WIDTH)] as number);
      const drift = MOMENTUM * (mean[at] as number) + (1 - MOMENTUM) * slope;
      const size = 0.9 * (spread[at] as number) + 0.1 * slope * slope;
      mean[at] = drift;
      spread[at] = size;
      weights[at] = weight - (rate * drift) / (Math.sqrt(size) + 0.01);
    }
  }
  const rounded = Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  const table = [...offsets].map(([feature, at]) => [feature, rounded.subarray(at, at + ROW_WIDTH)] as const);
  return Table.of(new Map(table.filter(([, row]) => row.some((cell) => cell !== 0))));
}

const isLiteral = (feature: number) => clueOf(feature) >= Clue.Word;

function usefulFeatures(samples: Sample[]): number[] {
  const firstSource = new Map<number, string>();
  const useful = new Set<number>();
  for (const { features, source } of samples) {
    for (const feature of features) {
      if (!firstSource.has(feature)) firstSource.set(feature, source);
      if (!isLiteral(feature) || firstSource.get(feature) !== source) useful.add(feature);
    }
  }
  return [...useful];
}

const scores = new Float64Array(ROW_WIDTH);

function addGradient(gradient: Float64Array, weights: Float64Array, row: Int32Array, { label }: Sample): void {
  let total = 0;
  for (let column = 0; column < ROW_WIDTH; column++) {
    let score = 0;
    for (let at = 0; at < row.length; at++) score += weights[(row[at] as number) + column] as number;
    scores[column] = Math.exp(score);
    total += scores[column] as number;
  }
  for (let column = 0; column < ROW_WIDTH; column++) {
    const error = (scores[column] as number) / total - Number(column === label);
    for (let at = 0; at < row.length; at++) (gradient[(row[at] as number) + column] as number) += error;
  }
}
