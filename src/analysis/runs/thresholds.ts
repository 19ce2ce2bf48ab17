import type { Score } from './score';

export interface Thresholds {
  minCaught?: number;
  maxWrong?: number;
}

/** "10.1%" divided by 100 is not quite 101 divided by 1,000. */
const SLACK = 1e-12;

/** Why a score fails `--min-caught` or `--max-wrong`. A rate that could not be measured does not pass. */
export function brokenThresholds({ caught, wrongBlocks }: Score, { minCaught, maxWrong }: Thresholds): string[] {
  const failures: string[] = [];
  if (minCaught !== undefined) {
    if (caught === null) failures.push('--min-caught cannot hold: no needless stop got a verdict.');
    else if (caught < minCaught - SLACK)
      failures.push(`Caught ${percent(caught)}, below --min-caught ${percent(minCaught)}.`);
  }
  if (maxWrong !== undefined) {
    if (wrongBlocks === null) failures.push('--max-wrong cannot hold: no stop with another reply got a verdict.');
    else if (wrongBlocks > maxWrong + SLACK)
      failures.push(`Wrong blocks ${percent(wrongBlocks)}, above --max-wrong ${percent(maxWrong)}.`);
  }
  return failures;
}

function percent(rate: number): string {
  return `${Number((rate * 100).toFixed(2))}%`;
}
