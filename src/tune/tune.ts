import type { ListEdit } from '../patterns/edit';
import type { PatternList } from '../patterns/list';
import { isNeedless, type ReplyKind, type Stop } from '../shared/history';
import type { LiveTrace } from '../shared/session';
import { type AskGroup, groupAsks, groupBy, groupWordings, readClosings } from './asks';
import {
  blockedIn,
  blockersOf,
  type Candidate,
  type Decisions,
  decideEach,
  findCandidates,
  withEdits,
} from './candidates';
import { type Count, chanceAbove, countReplies, loadSharedEvidence, type SharedEvidence } from './evidence';
import { findShadowed } from './live-hooks';

export interface Tuning {
  list: string;
  /** `over-limit`: wrong blocks are above `maxWrong`, or would be with the edits that the evidence backs. */
  finding: 'gain' | 'no-gain' | 'over-limit' | 'too-little-data';
  maxWrong: number | null;
  /** The questions that Claude keeps ending on, those with the most needless replies first. */
  asks: Ask[];
  /** The list's patterns whose blocks were more often wrong than right. */
  mostlyWrong: WrongPattern[];
  /** The edits that the evidence backs, which `--write` applies. */
  proposals: Proposal[];
  /** The edits that only the user can decide on. */
  candidates: Proposal[];
  /** All answered stops, and the rates before and after the proposals. */
  all: { stops: number; needless: number; sessions: number; before: Rates; after: Rates };
  /** The answered stops from a time when a live hook took the list's catches. They count against no pattern. */
  shadowed: number;
}

export interface Ask extends Count, Pick<AskGroup, 'text' | 'step' | 'risky'> {
  /** How many of them the list blocks. */
  blocked: number;
  replies: Partial<Record<ReplyKind, number>>;
  examples: Stop[];
}

export interface WrongPattern extends Count {
  pattern: string;
  line?: number;
  examples: Stop[];
}

export interface Proposal extends ListEdit, Pick<Candidate, 'kind' | 'wording' | 'shared'> {
  /** The user's stops whose verdict it changes, after the proposals before it. For an approval, all that it matches. */
  own: Count;
  /** The probability that the edit is right for this user, as a word. */
  certainty: 'sure' | 'likely' | 'doubtful';
  examples: Stop[];
}

export interface Rates {
  caught: number | null;
  wrongBlocks: number | null;
}

export interface TuneOptions {
  /** What live hooks did, by stop id. */
  traces?: Map<string, LiveTrace>;
  maxWrong?: number;
  evidence?: SharedEvidence;
}

const SURE = 0.9;
/** An edit that is less likely than this to be right is not worth the user's time. */
const LEAST_CHANCE = 0.25;
/** An addition is right if more than half of its stops are needless. A removal must be clearly under that. */
const NEEDLESS_SHARE = { add: 0.5, remove: 0.4 };
/** A family needs this many stops, shared and own together, before it counts as proven. */
const FEWEST_FOR_PROOF = 10;
const FEWEST_TO_OFFER = 2;
const FEWEST_WRONG = 3;
const EXAMPLES = 2;
/** Questions that were asked only once fill the list of asks up to this length. */
const SHORT_LIST = 8;

/** Finds what the user keeps saying yes to, and weighs edits to the list. `stops` are oldest first. */
export function tuneList(list: PatternList, stops: Stop[], options: TuneOptions = {}): Tuning {
  const { traces = new Map(), maxWrong = null, evidence = loadSharedEvidence() } = options;
  const everyDecision = decideEach(list, stops);
  const shadowed = findShadowed(stops, blockedIn(everyDecision), traces);
  const decisions: Decisions = new Map([...everyDecision].filter(([{ reply }]) => reply));
  const answered = [...decisions.keys()];
  const closings = readClosings(answered);

  const found = findCandidates(list, decisions, groupWordings(closings), evidence);
  const { proposals, candidates, hitLimit } = weigh(found, decisions, shadowed, maxWrong ?? 1);
  const before = ratesOf(answered, blockedIn(decisions));
  const after =
    proposals.length > 0 ? ratesOf(answered, blockedIn(decideEach(withEdits(list, proposals), answered))) : before;
  const isOverLimit = (after.wrongBlocks ?? 0) > (maxWrong ?? 1) || (hitLimit && proposals.length === 0);
  const withoutGain = answered.length > 0 ? 'no-gain' : 'too-little-data';
  return {
    list: list.name,
    finding: isOverLimit ? 'over-limit' : proposals.length > 0 ? 'gain' : withoutGain,
    maxWrong,
    asks: toAsks(groupAsks(closings), blockedIn(decisions)),
    mostlyWrong: findMostlyWrong(found, shadowed),
    proposals,
    candidates,
    all: {
      stops: answered.length,
      needless: countReplies(answered).needless,
      sessions: new Set(answered.map(({ sessionId }) => sessionId)).size,
      before,
      after,
    },
    shadowed: answered.filter((stop) => shadowed.has(stop)).length,
  };
}

/** Weighs the candidates in order. Each is judged on the stops that it still changes after those accepted before it. */
function weigh(found: Candidate[], decisions: Decisions, shadowed: Set<Stop>, maxWrong: number) {
  const answered = [...decisions.keys()];
  const blocked = blockedIn(decisions);
  const blockers = new Map([...decisions].map(([stop, decision]) => [stop, blockersOf(decision).size]));
  const exempted = new Set<Stop>();
  const result = { proposals: [] as Proposal[], candidates: [] as Proposal[], hitLimit: false };
  const exceedsLimit = (stops: Iterable<Stop>) => (ratesOf(answered, new Set(stops)).wrongBlocks ?? 0) > maxWrong;

  for (const { stops, sharedWeight, needsUser, ...candidate } of found) {
    const { kind, action, shared } = candidate;
    const adds = action === 'add';
    const changed = stops.filter((stop) => {
      if (adds) return kind === 'approval' || !(blocked.has(stop) || exempted.has(stop));
      return blocked.has(stop) && (action === 'exempt' || blockers.get(stop) === 1);
    });
    const counted = adds || kind === 'safety' ? changed : changed.filter((stop) => !shadowed.has(stop));
    const own = countReplies(counted);
    const above = chanceAbove(NEEDLESS_SHARE[adds ? 'add' : 'remove'], own, shared, sharedWeight);
    const chance = kind === 'safety' ? 1 : adds ? above : 1 - above;
    const proposal: Proposal = {
      ...candidate,
      own,
      certainty: chance >= SURE ? 'sure' : chance > 0.5 ? 'likely' : 'doubtful',
      examples: (kind === 'safety' ? counted : counted.filter((stop) => isNeedless(stop) === adds)).slice(-EXAMPLES),
    };

    const [right, wrong] = adds ? [own.needless, own.other] : [own.other, own.needless];
    const isFavoured = right >= FEWEST_TO_OFFER && right > wrong;
    const isNeeded = !adds && isFavoured && exceedsLimit(blocked);
    const isProven = !needsUser && isBacked(proposal, counted);
    const overLimit = adds && isProven && exceedsLimit([...blocked, ...changed]);
    result.hitLimit ||= overLimit;
    if (overLimit || !(isNeeded || isProven)) {
      if (isFavoured && chance >= LEAST_CHANCE) result.candidates.push(proposal);
      continue;
    }
    result.proposals.push(proposal);
    for (const stop of changed) blocked[adds ? 'add' : 'delete'](stop);
    for (const stop of stops) {
      if (action === 'exempt') exempted.add(stop);
      else blockers.set(stop, (blockers.get(stop) ?? 0) + (adds ? 1 : -1));
    }
  }
  return result;
}

/** A family that is proven elsewhere needs no local proof. Other edits do. */
function isBacked({ kind, certainty, own, shared }: Proposal, stops: Stop[]): boolean {
  if (kind === 'safety') return true;
  if (kind === 'family' && shared.needless > shared.other) {
    return certainty !== 'doubtful' && shared.needless + shared.other + own.needless + own.other >= FEWEST_FOR_PROOF;
  }
  // One long session can repeat a question that never comes again.
  return certainty === 'sure' && new Set(stops.map(({ sessionId }) => sessionId)).size > 1;
}

function toAsks(groups: AskGroup[], blocked: Set<Stop>): Ask[] {
  return groups
    .filter(({ asks, stops }) => asks || countReplies(stops).needless >= FEWEST_TO_OFFER)
    .map(({ text, step, risky, stops }): Ask => {
      const byKind = groupBy(stops, ({ reply }) => reply?.kind);
      return {
        text,
        ...countReplies(stops),
        blocked: stops.filter((stop) => blocked.has(stop)).length,
        step,
        risky,
        replies: Object.fromEntries(Array.from(byKind, ([kind, some]) => [kind, some.length])),
        examples: [stops.findLast(isNeedless) ?? (stops.at(-1) as Stop)],
      };
    })
    .sort((one, other) => other.needless - one.needless || other.other - one.other)
    .filter(({ needless, other }, rank) => needless + other > 1 || rank < SHORT_LIST);
}

function findMostlyWrong(found: Candidate[], shadowed: Set<Stop>): WrongPattern[] {
  return found
    .filter(({ action }) => action === 'drop')
    .map(({ patterns: [entry], stops }) => {
      const counted = stops.filter((stop) => !shadowed.has(stop));
      const examples = counted.filter((stop) => !isNeedless(stop)).slice(-1);
      return { pattern: entry?.text ?? '', line: entry?.line, ...countReplies(counted), examples };
    })
    .filter(({ needless, other }) => other >= FEWEST_WRONG && other > needless)
    .sort((one, other) => other.other - other.needless - (one.other - one.needless));
}

function ratesOf(stops: Stop[], blocked: Set<Stop>): Rates {
  const [all, hit] = [countReplies(stops), countReplies([...blocked])];
  return {
    caught: all.needless > 0 ? hit.needless / all.needless : null,
    wrongBlocks: all.other > 0 ? hit.other / all.other : null,
  };
}
