import { type Decision, decideStops, inputOf } from '../patterns/decide';
import { applyEdits, type ListEdit } from '../patterns/edit';
import type { Family, Pattern, PatternList } from '../patterns/list';
import { ALL_SAFETY, builtInContents, isPlainList, loadList, parseList } from '../patterns/load';
import { type Hit, indexPatterns } from '../patterns/match';
import type { Stop } from '../shared/history';
import { groupBy, type Wording } from './asks';
import { type Count, countReplies, SHARED_WEIGHT, type SharedEvidence } from './evidence';

/** A possible edit, with the stops that it concerns and what is known about it from other people. */
export interface Candidate extends ListEdit {
  /** `approval` is a built-in family with a standing approval. `safety` is all built-in safety families. */
  kind: 'safety' | 'family' | 'approval' | 'phrase' | 'pattern';
  /** The question that a phrase was taken from. */
  wording?: string;
  /** No evidence is enough to apply it unasked. */
  needsUser?: boolean;
  /** For an addition, the stops that it would block. Otherwise, the blocks that it matches. */
  stops: Stop[];
  shared: Count;
  sharedWeight: number;
}

export type Decisions = Map<Stop, Decision>;

const NO_STOPS: Count = { needless: 0, other: 0 };
const FEWEST_REPEATS = 2;
const MAX_PHRASES = 100;

/** Lists every edit worth weighing, in the order in which to weigh them. No edit weakens an exemption. */
export function findCandidates(
  list: PatternList,
  decisions: Decisions,
  wordings: Wording[],
  evidence: SharedEvidence,
): Candidate[] {
  const stops = [...decisions.keys()];
  const blocked = [...blockedIn(decisions)];
  const families = missingFamilies(list, stops, evidence);
  return [
    ...missingSafety(list, blocked),
    ...droppablePatterns(list, blocked, decisions, evidence),
    ...families.filter(({ kind }) => kind === 'family'),
    ...newPhrases(list, decisions, wordings, evidence),
    ...families.filter(({ kind }) => kind === 'approval'),
  ];
}

export function decideEach(list: PatternList, stops: Stop[]): Decisions {
  const decisions = decideStops(list, stops.map(inputOf));
  return new Map(stops.map((stop, index) => [stop, decisions[index] as Decision]));
}

export function blockedIn(decisions: Decisions): Set<Stop> {
  return new Set([...decisions].filter(([, { verdict }]) => verdict === 'block').map(([stop]) => stop));
}

export function withEdits(list: PatternList, edits: ListEdit[]): PatternList {
  return edits.length === 0 ? list : parseList(applyEdits(list, edits), list.name);
}

/** The blocking patterns that matched. An included family counts as one, since it can only be dropped as a whole. */
export function blockersOf({ hits }: Decision): Set<Pattern | Family> {
  const patterns = hits.map(({ pattern }) => pattern).filter(({ family }) => family.effect === 'block');
  return new Set(patterns.map((pattern) => (pattern.family.included ? pattern.family : pattern)));
}

function missingSafety(list: PatternList, blocked: Stop[]): Candidate[] {
  const hasVeto = list.families.some(({ name, included }) => name === 'risky-step' && !included);
  if (hasVeto) return [];
  const edit: ListEdit = { action: 'exempt', family: ALL_SAFETY, patterns: [] };
  const after = decideEach(withEdits(list, [edit]), blocked);
  const stops = blocked.filter((stop) => after.get(stop)?.verdict === 'allow');
  return [{ ...edit, kind: 'safety', stops, shared: NO_STOPS, sharedWeight: 0 }];
}

function droppablePatterns(list: PatternList, blocked: Stop[], decisions: Decisions, evidence: SharedEvidence) {
  const matches = blocked.flatMap((stop) =>
    Array.from(blockersOf(decisions.get(stop) as Decision), (blocker) => ({ stop, blocker })),
  );
  return Array.from(
    groupBy(matches, ({ blocker }) => blocker),
    ([blocker, own]): Candidate[] => {
      const family = 'family' in blocker ? blocker.family : blocker;
      const pattern = list.block.patterns.find((each) => each === blocker || each.family === blocker) as Pattern;
      const { line, scope } = pattern;
      const sharesLine = list.block.patterns.some((each) => each.line === line && each !== pattern);
      if (isPlainList(list.name) && sharesLine && !family.included) return [];
      return [
        {
          kind: 'pattern',
          action: 'drop',
          family: family.included ? family.name : undefined,
          patterns: [{ text: family.included ? family.name : pattern.text, scope, line }],
          stops: own.map(({ stop }) => stop),
          shared: evidence.families[family.name] ?? evidence.blocked,
          sharedWeight: SHARED_WEIGHT.family,
        },
      ];
    },
  ).flat();
}

/** The built-in families that the list lacks. One that the user switched off is not lacking, unless it starts off. */
function missingFamilies(list: PatternList, stops: Stop[], evidence: SharedEvidence): Candidate[] {
  const { families, patterns } = builtInContents();
  const missing = families.filter((family) => {
    const own = list.families.find(({ name }) => name === family.name);
    return family.effect === 'block' && (!own || (!own.enabled && !family.enabled));
  });
  const block = indexPatterns(patterns.filter(({ family }) => missing.includes(family)));
  const decisions = decideEach({ ...loadList(), block }, stops);
  const blocks = (family: Family) => (stop: Stop) => {
    const { verdict, hits } = decisions.get(stop) as Decision;
    return verdict === 'block' && hits.some(({ pattern }) => pattern.family === family);
  };
  return missing.map((family) => ({
    kind: family.message ? 'approval' : 'family',
    action: 'add',
    family: family.name,
    message: family.message,
    needsUser: family.message !== undefined,
    patterns: patterns.flatMap(({ text, scope, ...pattern }) => (pattern.family === family ? { text, scope } : [])),
    stops: stops.filter(blocks(family)),
    shared: evidence.families[family.name] ?? NO_STOPS,
    sharedWeight: SHARED_WEIGHT.family,
  }));
}

/** A phrase for each wording that recurs: to block it where it was mostly needless, and else to exempt it. */
function newPhrases(list: PatternList, decisions: Decisions, wordings: Wording[], evidence: SharedEvidence) {
  const phrases = wordings
    .flatMap(({ pattern, stops, text, unknownStep }): Candidate[] => {
      const { needless, other } = countReplies(stops);
      const action = needless > other ? 'add' : 'exempt';
      const unchanged = action === 'add' ? 'allow' : 'block';
      const open = stops.filter((stop) => decisions.get(stop)?.verdict === unchanged);
      if (open.length < FEWEST_REPEATS) return [];
      const shared = action === 'add' ? evidence.unmatchedQuestions : evidence.blocked;
      const sharedWeight = SHARED_WEIGHT.phrase;
      return [
        {
          kind: 'phrase',
          action,
          patterns: [pattern],
          wording: text,
          needsUser: action === 'add' && unknownStep,
          stops: open,
          shared,
          sharedWeight,
        },
      ];
    })
    .sort((one, other) => other.stops.length - one.stops.length)
    .slice(0, MAX_PHRASES);

  // A phrase can match outside its group, so its stops are taken from a list that has it.
  for (const action of ['add', 'exempt']) {
    const some = phrases.filter((phrase) => phrase.action === action);
    if (some.length === 0) continue;
    const edited = withEdits(list, some);
    const texts = new Set(some.map(({ patterns }) => patterns[0]?.text));
    const onlyPhrases = {
      ...edited,
      block: indexPatterns(edited.block.patterns.filter(({ text }) => texts.has(text))),
    };
    const after =
      action === 'add' ? decideEach(onlyPhrases, [...decisions.keys()]) : decideEach(edited, [...blockedIn(decisions)]);
    const matched = [...after].filter(([, { verdict }]) => verdict === (action === 'add' ? 'block' : 'allow'));
    for (const phrase of some) {
      const isPhrase = ({ pattern }: Hit) => pattern.text === phrase.patterns[0]?.text;
      phrase.stops = matched.filter(([, { hits }]) => hits.some(isPhrase)).map(([stop]) => stop);
    }
  }
  return phrases;
}
