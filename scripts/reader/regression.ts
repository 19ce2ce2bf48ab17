import { WEIGHT_STEP } from '../../src/classify/model';
import { ROW_WIDTH } from '../../src/classify/table';

export interface Sample {
  /** Each is a name, a value and a context, with tabs between them. */
  features: string[];
  label: string;
  /** A literal word is learned only if it occurs in more than one source. */
  source: string;
  /** How much it counts, up to 1. */
  importance: number;
}

/** The L2 penalties. Literal words say least about other people's transcripts, so theirs is higher. */
interface Penalties {
  named: number;
  words: number;
}

const STEPS = 70;
const RATE = 0.25;
const MOMENTUM = 0.8;
/** A feature whose weights are all below this many steps is left out. */
const SMALLEST_WEIGHT = 2;

/**
 * Fits a multinomial logistic regression by full-batch gradient descent (Adam), so the result has no randomness.
 * Returns the text of a weights file.
 */
export function fitRegression(samples: Sample[], classes: readonly string[], penalties: Penalties): string {
  const features = usefulFeatures(samples);
  const offsets = new Map(features.map((feature, at) => [feature, at * ROW_WIDTH]));
  const rows = samples.map((sample) => Int32Array.from(sample.features.flatMap((each) => offsets.get(each) ?? [])));
  const labels = samples.map(({ label }) => classes.indexOf(label));
  const penalty = features.map((feature) => (isLiteral(feature) ? penalties.words : penalties.named));
  const vector = () => new Float64Array(features.length * ROW_WIDTH);
  const [weights, gradient, mean, spread] = [vector(), vector(), vector(), vector()];

  for (let step = 1; step <= STEPS; step++) {
    gradient.fill(0);
    for (const [at, row] of rows.entries())
      addGradient(gradient, weights, row, labels[at] as number, (samples[at] as Sample).importance);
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
  const lines = [...offsets].flatMap(([feature, at]) => {
    const row = rounded.subarray(at, at + ROW_WIDTH);
    return row.some((cell) => Math.abs(cell) >= SMALLEST_WEIGHT) ? `${feature}\t${row.join('\t')}\n` : [];
  });
  return `${['feature', 'value', 'context', ...classes].join('\t')}\n${lines.sort().join('')}`;
}

const isLiteral = (feature: string) => feature.startsWith('word');

function usefulFeatures(samples: Sample[]): string[] {
  const firstSource = new Map<string, string>();
  const useful = new Set<string>();
  for (const { features, source } of samples) {
    for (const feature of features) {
      if (!firstSource.has(feature)) firstSource.set(feature, source);
      if (!isLiteral(feature) || firstSource.get(feature) !== source) useful.add(feature);
    }
  }
  return [...useful];
}

const scores = new Float64Array(ROW_WIDTH);

function addGradient(
  gradient: Float64Array,
  weights: Float64Array,
  row: Int32Array,
  label: number,
  importance: number,
): void {
  let total = 0;
  for (let column = 0; column < ROW_WIDTH; column++) {
    let score = 0;
    for (let at = 0; at < row.length; at++) score += weights[(row[at] as number) + column] as number;
    scores[column] = Math.exp(score);
    total += scores[column] as number;
  }
  for (let column = 0; column < ROW_WIDTH; column++) {
    const error = importance * ((scores[column] as number) / total - Number(column === label));
    for (let at = 0; at < row.length; at++) (gradient[(row[at] as number) + column] as number) += error;
  }
}
