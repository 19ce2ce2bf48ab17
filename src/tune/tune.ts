import { ratio } from '../analysis/rates';
import { decideStops, inputOf } from '../patterns/decide';
import { applyChanges } from '../patterns/edit';
import type { PatternList } from '../patterns/list';
import { parseList } from '../patterns/load';
import type { Stop } from '../shared/history';
import { findCandidates } from './candidates';
import { type Case, toCases } from './cases';
import { count } from './evidence';
import { type Blocks, findPlans, type Plan, type Step } from './plans';
import { type Proposal, toProposal } from './proposal';

export interface Rates {
  caught: number | null;
  wrongBlocks: number | null;
}

interface Part {
  stops: number;
  needless: number;
  sessions: number;
  before: Rates;
  after: Rates;
}

/** This is the object that `tune --json` prints. */
export interface Tuning {
  list: string;
  /** `over-limit`: changes were found, but none that keeps wrong blocks within `maxWrong`. */
  finding: 'gain' | 'no-gain' | 'over-limit' | 'too-little-data';
  maxWrong: number | null;
  proposals: Proposal[];
  /** All answered stops, and those of them in the sessions that the search did not see. */
  all: Part;
  heldOut: Part;
  /** The answered stops from a time when a live hook took the list's catches. They count against no pattern. */
  shadowed: number;
  /** The least that tuning takes. */
  needs: typeof LEAST_DATA;
}

const LEAST_DATA = { stops: 40, needless: 10, sessions: 6 };
/** Within the limit, this many wrong blocks are worth one catch. */
const WRONG_PER_CATCH = 4;

/** Proposes changes to a list. Without `maxWrong`, wrong blocks may not rise. `stops` come oldest first. */
export function tuneList(list: PatternList, stops: Stop[], maxWrong?: number): Tuning {
  const cases = toCases(list, stops);
  const held = cases.filter(({ heldOut }) => heldOut);
  const result = (finding: Tuning['finding'], plan: Plan = { steps: [], blocks: wasBlocked }): Tuning => ({
    list: list.name,
    finding,
    maxWrong: maxWrong ?? ratesOf(cases, wasBlocked).wrongBlocks,
    proposals: plan.steps.map(toProposal),
    all: partOf(cases, plan),
    heldOut: partOf(held, plan),
    shadowed: cases.filter(({ shadowed }) => shadowed).length,
    needs: LEAST_DATA,
  });
  const unchanged = result('too-little-data');
  const sizes = ['stops', 'needless', 'sessions'] as const;
  if (sizes.some((size) => unchanged.all[size] < LEAST_DATA[size])) return unchanged;

  const fits = (blocks: Blocks) => (ratesOf(cases, blocks).wrongBlocks ?? 0) <= (unchanged.maxWrong ?? 0);
  const meritOf = (blocks: Blocks) => {
    const { needless, others } = count(cases.filter(blocks));
    return needless - others / WRONG_PER_CATCH;
  };
  const isOverLimit = !fits(wasBlocked);
  const plans = findPlans(cases, findCandidates(list, cases), fits)
    .filter(({ steps, blocks }) => steps.length > 0 && (isOverLimit || meritOf(blocks) > meritOf(wasBlocked)))
    .sort((one, other) => meritOf(other.blocks) - meritOf(one.blocks));
  for (const { steps } of plans.filter(({ blocks }) => fits(blocks))) {
    const blocks = replayChanged(list, cases, steps);
    const isSafe = !cases.some((each) => isGuarded(each) && blocks(each));
    if (isSafe && fits(blocks)) return result('gain', { steps, blocks });
  }
  return result(isOverLimit || plans.length > 0 ? 'over-limit' : 'no-gain');
}

/** The search only simulates. The figures come from the list as it would be written. */
function replayChanged(list: PatternList, cases: Case[], steps: Step[]): Blocks {
  const changes = steps.map(({ candidate }) => candidate);
  const inputs = cases.map(({ stop }) => inputOf(stop));
  const decisions = decideStops(parseList(applyChanges(list, changes), list.name), inputs);
  const blocked = new Set(cases.filter((_, index) => decisions[index]?.verdict === 'block'));
  return (each) => blocked.has(each);
}

function wasBlocked({ verdict }: Case): boolean {
  return verdict === 'block';
}

function isGuarded({ hits }: Case): boolean {
  return hits.some(({ pattern }) => pattern.family.safety);
}

function ratesOf(cases: Case[], blocks: Blocks): Rates {
  const [all, blocked] = [count(cases), count(cases.filter(blocks))];
  return { caught: ratio(blocked.needless, all.needless), wrongBlocks: ratio(blocked.others, all.others) };
}

function partOf(cases: Case[], { blocks }: Plan): Part {
  return {
    stops: cases.length,
    needless: count(cases).needless,
    sessions: new Set(cases.map(({ stop }) => stop.sessionId)).size,
    before: ratesOf(cases, wasBlocked),
    after: ratesOf(cases, blocks),
  };
}
