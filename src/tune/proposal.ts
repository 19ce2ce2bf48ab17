import { type Excerpt, excerptOf } from '../analysis/excerpt';
import type { Change } from '../patterns/list';
import type { Case } from './cases';
import { count } from './evidence';
import type { Step } from './plans';

/** Catches and wrong blocks gained or lost, in stops, once the proposals before it are applied. */
export interface Gain {
  caught: number;
  wrong: number;
}

export interface Proposal extends Change {
  /** For a family, the words that it matches most often. */
  wordings: string[];
  searched: Gain;
  heldOut: Gain;
  /** The newest stops that it puts right. */
  examples: Excerpt[];
}

const EXAMPLES = 2;
const WORDINGS = 5;

export function toProposal({ candidate: { action, family, patterns, matched = [] }, flips }: Step): Proposal {
  const gainOn = (some: Case[]): Gain => {
    const { needless, others } = count(some);
    return action === 'add' ? { caught: needless, wrong: others } : { caught: 0 - needless, wrong: 0 - others };
  };
  const mended = flips.filter(({ needless }) => needless === (action === 'add'));
  return {
    action,
    family,
    patterns,
    wordings: commonest(matched).slice(0, WORDINGS),
    searched: gainOn(flips.filter(({ heldOut }) => !heldOut)),
    heldOut: gainOn(flips.filter(({ heldOut }) => heldOut)),
    examples: mended.slice(-EXAMPLES).map(({ stop }) => excerptOf(stop)),
  };
}

function commonest(texts: string[]): string[] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one).map(([text]) => text);
}
