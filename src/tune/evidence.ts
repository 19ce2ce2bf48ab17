import type { Case } from './cases';

export interface Count {
  needless: number;
  others: number;
}

export function count(cases: Iterable<Case>): Count {
  const counted = { needless: 0, others: 0 };
  for (const { needless } of cases) counted[needless ? 'needless' : 'others'] += 1;
  return counted;
}

/**
 * How surely some stops are needless more often (or, if negative, less often) than the group that they were taken from.
 * Chance gives a value beyond x less than once in e^x times (the Chernoff bound), also for a handful of stops.
 */
export function evidence(part: Count, group: Count): number {
  const size = part.needless + part.others;
  const expected = (group.needless + 0.5) / (group.needless + group.others + 1);
  const term = (seen: number, share: number) => (seen === 0 ? 0 : seen * Math.log(seen / (size * share)));
  const sign = Math.sign(part.needless - size * expected);
  return sign * (term(part.needless, expected) + term(part.others, 1 - expected));
}
