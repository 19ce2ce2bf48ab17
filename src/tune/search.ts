import { findRisks } from '../patterns/risk';
import type { Candidate } from './candidates';
import type { Case } from './cases';
import { type Count, count, evidence } from './evidence';
import { Simulation } from './simulation';

const MOST_CHANGES = 15;
const MOST_PHRASES = 150;
const FEWEST_SESSIONS = 3;
/**
 * A mined phrase is the best of thousands, so chance alone gives it much evidence, while a built-in family has a record
 * elsewhere. The price is what a change must be worth, in stops: it keeps a list short.
 */
const DEMANDS = {
  phrase: { evidence: 6, price: 2 },
  drop: { evidence: 2, price: 0.5 },
  family: { evidence: 0, price: 0.2 },
};

/** Stops are worth adding if more than this share of them is needless, and worth removing if less is. */
export type Bars = Record<'add' | 'remove', number>;

type Groups = Record<'allowed' | 'blocked', Count>;

/** Picks changes greedily. It never looks at a held-out case. */
export function search(cases: Case[], candidates: Candidate[], bars: Bars): Candidate[] {
  const simulation = new Simulation(cases);
  const chosen: Candidate[] = [];
  while (chosen.length < MOST_CHANGES) {
    const groups = groupsOf(searched(cases), simulation);
    let best: { candidate?: Candidate; worth: number } = { worth: 0 };
    for (const candidate of candidates.filter((each) => !chosen.includes(each))) {
      const flips = searched(testimony(candidate, simulation));
      const worth = worthOf(candidate, flips, bars) - DEMANDS[kindOf(candidate)].price;
      if (worth > best.worth && support(candidate, flips, groups) > 0) best = { candidate, worth };
    }
    if (!best.candidate) break;
    simulation.apply(best.candidate);
    chosen.push(best.candidate);
  }
  return chosen;
}

/** Of the mined phrases, keeps those with the best support at the start, and none that would block a risky request. */
export function shortlist(cases: Case[], candidates: Candidate[]): Candidate[] {
  const simulation = new Simulation(cases);
  const groups = groupsOf(searched(cases), simulation);
  const supported = candidates
    .filter((candidate) => kindOf(candidate) === 'phrase')
    .map((candidate) => ({ candidate, weight: support(candidate, searched(testimony(candidate, simulation)), groups) }))
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight)
    .map(({ candidate }) => candidate);
  const best = (action: Candidate['action']) =>
    supported.filter((each) => each.action === action).slice(0, MOST_PHRASES);
  const risks = findRisks(best('add').map(({ patterns }) => patterns[0]?.text ?? null));
  const harmless = best('add').filter((_, index) => risks[index] === null);
  return [...candidates.filter((candidate) => kindOf(candidate) !== 'phrase'), ...harmless, ...best('exempt')];
}

/** The flipped cases that may speak for or against a change. */
export function testimony(candidate: Candidate, simulation: Simulation): Case[] {
  return simulation.flips(candidate).filter(({ shadowed }) => candidate.action === 'add' || !shadowed);
}

export function worthOf({ action }: Candidate, flips: Case[], bars: Bars): number {
  const { needless, others } = count(flips);
  const bar = action === 'add' ? bars.add : bars.remove;
  return (action === 'add' ? 1 : -1) * (needless * (1 - bar) - others * bar);
}

/** What flipped cases are measured against: the stops that they would leave. */
export function groupsOf(cases: Case[], simulation: Simulation): Groups {
  return {
    allowed: count(cases.filter((each) => !simulation.blocks(each))),
    blocked: count(cases.filter((each) => simulation.blocks(each) && !each.shadowed)),
  };
}

/** The evidence for a change, or 0 where there is too little or it comes from too few sessions. */
function support(candidate: Candidate, flips: Case[], { allowed, blocked }: Groups): number {
  const weight = candidate.action === 'add' ? evidence(count(flips), allowed) : -evidence(count(flips), blocked);
  if (weight < DEMANDS[kindOf(candidate)].evidence) return 0;
  return new Set(flips.map(({ stop }) => stop.sessionId)).size >= FEWEST_SESSIONS ? weight : 0;
}

function kindOf({ action, family }: Candidate): keyof typeof DEMANDS {
  if (action === 'drop') return 'drop';
  return family ? 'family' : 'phrase';
}

function searched(cases: Case[]): Case[] {
  return cases.filter(({ heldOut }) => !heldOut);
}
