import { packagePath, readUserFile } from '../shared/files';
import { isNeedless, type Stop } from '../shared/history';

/** Answered stops, by whether the reply made them needless. */
export interface Count {
  needless: number;
  other: number;
}

/** The contents of `data/pattern-evidence.json`: how strangers replied where the built-in list matched. */
export interface SharedEvidence {
  /** The repositories that the labelled stops came from, with their licences. */
  sources: Record<string, string>;
  /** For each blocking family, the stops that it blocks and that are not risky, ten at most from one repository. */
  families: Record<string, Count>;
  /** All of the list's blocks, and the questions that it does not match. */
  blocked: Count;
  unmatchedQuestions: Count;
}

/**
 * People differ so much that everyone else's stops together count for no more than this many of the user's own.
 * A new phrase has no record of its own, only that of similar questions, so that counts for less.
 */
export const SHARED_WEIGHT = { family: 10, phrase: 4 };

const GRID = 400;

export function loadSharedEvidence(): SharedEvidence {
  return JSON.parse(readUserFile(packagePath('data', 'pattern-evidence.json'), 'evidence for the built-in list'));
}

export function countReplies(stops: Stop[]): Count {
  const needless = stops.filter(isNeedless).length;
  return { needless, other: stops.length - needless };
}

/**
 * The probability that more than `share` of such stops are needless for this user. The shared counts, scaled down to
 * `weight` stops, are the prior of a beta distribution, and the user's own counts update it.
 */
export function chanceAbove(share: number, own: Count, shared: Count, weight: number): number {
  const scale = Math.min(1, weight / (shared.needless + shared.other || 1));
  const [needless, other] = [own.needless + shared.needless * scale, own.other + shared.other * scale];
  const logDensity = (rate: number) => needless * Math.log(rate) + other * Math.log(1 - rate);
  const peak = logDensity((needless + 0.5) / (needless + other + 1));
  let [above, total] = [0, 0];
  for (let rate = 0.5 / GRID; rate < 1; rate += 1 / GRID) {
    const density = Math.exp(logDensity(rate) - peak);
    total += density;
    if (rate > share) above += density;
  }
  return above / total;
}
