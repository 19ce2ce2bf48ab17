import { ratio } from '../analysis/rates';
import type { Candidate } from './candidates';
import type { Case } from './cases';
import { count, evidence } from './evidence';
import { type Bars, groupsOf, search, shortlist, testimony, worthOf } from './search';
import { Simulation } from './simulation';

export interface Step {
  candidate: Candidate;
  /** The cases that it turns, after the steps before it. */
  flips: Case[];
}

export type Blocks = (each: Case) => boolean;

export interface Plan {
  steps: Step[];
  blocks: Blocks;
}

/** From a lax list to a strict one. */
const BARS: Bars[] = [0.25, 0.35, 0.45, 0.55, 0.7, 0.9].flatMap((remove) =>
  [0.25, 0.45].filter((add) => add <= remove).map((add) => ({ add, remove })),
);
/** Replies that have nothing to do with the messages pass this about once in a hundred tries. */
const LEAST_HELD_OUT_EVIDENCE = 5;
/** The held-out stops that may speak against a built-in family before they outweigh its record elsewhere. */
const FAMILY_CREDIT = 2;

/** The sets of changes that the search found and the held-out sessions bear out, each cut down until it `fits`. */
export function findPlans(cases: Case[], candidates: Candidate[], fits: (blocks: Blocks) => boolean): Plan[] {
  const promising = shortlist(cases, candidates);
  return BARS.flatMap((bars) => {
    const found = search(cases, promising, bars);
    // The test comes before the veto, which would otherwise leave only what passes it.
    if (heldOutEvidence(cases, planOf(cases, found)) < LEAST_HELD_OUT_EVIDENCE) return [];
    const survivesVeto = (candidate: Candidate, simulation: Simulation) => {
      const flips = testimony(candidate, simulation).filter(({ heldOut }) => heldOut);
      return worthOf(candidate, flips, bars) > (candidate.family ? -FAMILY_CREDIT : 0);
    };
    return trim(cases, planOf(cases, found, survivesVeto), fits);
  });
}

function planOf(cases: Case[], found: Candidate[], keeps = (_: Candidate, __: Simulation) => true): Plan {
  const simulation = new Simulation(cases);
  const steps: Step[] = [];
  for (const candidate of found) {
    const flips = simulation.flips(candidate);
    if (flips.length === 0 || !keeps(candidate, simulation)) continue;
    steps.push({ candidate, flips });
    simulation.apply(candidate);
  }
  return { steps, blocks: (each) => simulation.blocks(each) };
}

/** Gives up the least precise additions first. The last change stays, so that a plan over the limit is known as one. */
function trim(cases: Case[], plan: Plan, fits: (blocks: Blocks) => boolean): Plan {
  if (fits(plan.blocks) || plan.steps.length === 1) return plan;
  const precisionOf = ({ flips }: Step) => {
    const { needless, others } = count(flips.filter((each) => !each.heldOut && plan.blocks(each)));
    return ratio(needless, needless + others + 2) ?? 0;
  };
  const additions = plan.steps.filter(({ candidate }) => candidate.action === 'add');
  const [weakest] = additions.sort((one, other) => precisionOf(one) - precisionOf(other));
  const rest = plan.steps.filter((step) => step !== weakest).map(({ candidate }) => candidate);
  return weakest ? trim(cases, planOf(cases, rest), fits) : plan;
}

function heldOutEvidence(cases: Case[], { blocks }: Plan): number {
  const held = cases.filter(({ heldOut }) => heldOut);
  const { allowed, blocked } = groupsOf(held, new Simulation(cases));
  const added = held.filter((each) => each.verdict === 'allow' && blocks(each));
  const released = held.filter((each) => each.verdict === 'block' && !blocks(each) && !each.shadowed);
  return evidence(count(added), allowed) - evidence(count(released), blocked);
}
