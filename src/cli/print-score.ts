import { patternStats } from '../analysis/pattern-stats';
import type { Rate } from '../analysis/rates';
import {
  listReplayedStops,
  type ReplayedStop,
  type VerdictsByReply,
  verdictsByReply,
} from '../analysis/replayed-stops';
import { missingVerdicts, type Score, scoreRun } from '../analysis/score';
import type { HookRequest } from '../hooks/request';
import { BUILT_IN_NAME } from '../patterns/load';
import { formatCount, formatExtent, formatPercent, plural } from '../render/format';
import type { Block, NextCommand, Suggestion } from '../render/layout/document';
import { type Exchange, toExchange } from '../render/layout/exchange';
import { clip } from '../render/layout/fit';
import { transpose } from '../render/layout/table';
import { renderPatternStats } from '../render/pattern-stats';
import { runBlocks } from '../render/replay';
import { answerOf, BASELINE_NOTE, gateNotes, rateTable, remarksOn, verdictsTable } from '../render/score';
import { loadObservations } from '../replay';
import type { Replayed } from '../replay/options';
import type { Run } from '../shared/runs';
import type { Store } from '../store/database';
import { loadPlan } from '../store/runs';
import { countStops } from '../store/stops';
import type { History } from './history';
import { flagsOf, nextCommandFor } from './next-command';
import type { FormatOptions, SelectionOptions } from './options';
import { formatFrom, printResult } from './print-result';

export const DETAILS_OPTION = {
  flags: '--details',
  help: 'also show the baseline, what each pattern matched, and more blocks to read',
} as const;

/** What only a replay that has just ended knows. */
interface FreshReplay {
  replayed?: Replayed;
  /** The flags that the hook ran with, to repeat in a suggested replay. */
  flags?: string[];
  /** In place of the command that follows from the advice. */
  suggestion?: Suggestion;
}

/** Prints the result of a run, for `replay` and `runs RUN` alike. By default it fits one screen and ends on the answer. */
export async function printScore(
  { store }: History,
  run: Run,
  options: SelectionOptions & FormatOptions & { details?: boolean },
  { replayed, flags = [], suggestion }: FreshReplay = {},
): Promise<Score> {
  const format = formatFrom(options);
  const details = Boolean(options.details) || format === 'markdown';
  const stops = listReplayedStops(store, run);
  const score = await scoreRun(store, run, run.selection, stops);
  const { run: _run, matches, failure, ...seen } = replayed ?? {};
  const observations = replayed ?? loadObservations(store, run.id);
  const patterns =
    score.isPatternList && (details || format === 'json')
      ? await patternStatsOf(store, run, stops, matches)
      : undefined;

  await printResult(options, {
    json: () => ({
      ...score,
      ...(patterns ? { patterns } : { workspace: run.workspace, ...(replayed ? seen : observations) }),
      error: failure ?? missingVerdicts(score),
    }),
    data: () => verdictsTable(verdictsByReply(stops), { everyVerdict: true }),
    blocks() {
      const { counts, advice, why, tone } = answerOf(score);
      const extra = [
        ...(observations ? runBlocks({ run, ...observations }) : []),
        ...(patterns ? renderPatternStats(patterns) : []),
      ];
      return [
        { heading: `Run ${run.id}: ${clip(run.hook, 70)}`, detail: formatExtent(score) },
        ...(details ? detailBlocks : briefBlocks)(score, verdictsByReply(stops), extra),
        { text: counts, tone: 'strong' },
        { text: `${advice} ${why}`, tone, attached: true },
        { suggestions: [suggestion ?? nextStep(store, run, score, nextCommandFor(options), flags)], attached: true },
      ];
    },
  });
  return score;
}

/** A run stores only its verdicts, so for a stored run the list is applied again. */
async function patternStatsOf(store: Store, run: Run, stops: ReplayedStop[], matches: Replayed['matches']) {
  const { list, decisions } = matches ?? (await import('../analysis/find-stops')).findMatches(store, run);
  const matched = stops.filter(({ id }) => decisions.has(id));
  return patternStats(
    list,
    matched,
    matched.flatMap(({ id }) => decisions.get(id) ?? []),
  );
}

const BLOCKS_SHOWN = { brief: 3, afterNotes: 1, details: 10 };

/** Of the `extra` blocks, the faint ones are details. */
function briefBlocks(score: Score, verdicts: VerdictsByReply, extra: Block[]): Block[] {
  const notes = [...noteBlocks(score, 1), ...extra.filter((block) => !('tone' in block) || block.tone !== 'faint')];
  const { caught, wrongBlocks } = score.rates;
  const rates = [
    ...rateText('Caught', caught, 'needless stop'),
    ...rateText('Wrong blocks', wrongBlocks, 'other stop'),
  ];
  return [
    { table: transpose(verdictsTable(verdicts), { without: 'Stops' }) },
    ...(score.gate || rates.length === 0 ? [] : [{ text: rates.join(' '), attached: true }]),
    ...notes.map((block, index) => ({ ...block, attached: index > 0 })),
    ...blocksToRead(score, notes.length > 0 ? BLOCKS_SHOWN.afterNotes : BLOCKS_SHOWN.brief),
  ];
}

function detailBlocks(score: Score, verdicts: VerdictsByReply, extra: Block[]): Block[] {
  return [
    { table: { ...verdictsTable(verdicts), framed: true } },
    { table: rateTable(score) },
    { text: BASELINE_NOTE, tone: 'faint' },
    ...noteBlocks(score),
    ...extra,
    ...blocksToRead(score, BLOCKS_SHOWN.details),
  ];
}

function rateText(name: string, { rate, hits, of }: Rate, noun: string): string[] {
  return rate === null ? [] : [`${name} ${formatCount(hits)} of ${plural(of, noun)} (${formatPercent(rate, 0)}).`];
}

function noteBlocks(score: Score, causes?: number): Block[] {
  const remarks = remarksOn(score, causes);
  return [
    ...(remarks.length > 0 ? [{ list: remarks, tone: 'warning' as const }] : []),
    ...(score.gate ? [{ list: gateNotes(score.gate) }] : []),
  ];
}

/** Takes the newest risky blocks and the newest that drew an objection in turn. */
function blocksToRead({ toRead }: Score, most: number): Block[] {
  const riskyIds = new Set(toRead.risky.map(({ id }) => id));
  const risky = toRead.risky.map((block): Exchange => ({ ...toExchange(block), warning: `risky: ${block.risk}` }));
  const objected = toRead.objected.filter(({ id }) => !riskyIds.has(id)).map(toExchange);
  const inTurn = Array.from({ length: most }, (_, index) => [risky[index] ?? [], objected[index] ?? []]).flat(2);
  const exchanges = inTurn.slice(0, most);
  if (exchanges.length === 0) return [];
  const all = risky.length + objected.length;
  const count = exchanges.length < all ? `${exchanges.length} of ${formatCount(all)} blocks` : plural(all, 'block');
  return [{ title: `Worth reading: ${count} at a risky step, a "no" or a correction`, exchanges }];
}

/** The one command that follows from the advice. */
function nextStep(store: Store, run: Run, score: Score, next: NextCommand, flags: string[]): Suggestion {
  const request = run.list === null ? loadPlan<{ request: HookRequest }>(store, run.id)?.plan.request : undefined;
  const hook = hookArguments(request ?? { hook: run.hook === BUILT_IN_NAME ? undefined : run.hook });
  const stops = (purpose: string, ...filter: string[]) => ({
    purpose,
    command: next('stops', '--run', run.id, ...filter),
  });
  const { since: _since, until: _until, ...allDates } = run.selection;
  const { adviceReason: reason, advice, verdicts } = score;

  if (reason === 'often-fails' || reason === 'no-verdicts') return stops('See why', '--verdict', 'error,skipped');
  if (reason === 'mostly-doubtful') return stops('See why', '--fidelity', 'doubtful');
  if (advice === 'switch-on') return { purpose: 'Switch it on', command: next('install', ...hook) };
  if (advice === 'too-little-data') {
    if (countStops(store, allDates) <= score.stops) return stops('Try again after more sessions, or read the stops');
    const filters = flagsOf({ project: allDates.project, model: allDates.model });
    return { purpose: 'Replay your whole history', command: next('replay', ...hook, '--all', ...filters, ...flags) };
  }
  if (score.isPatternList) return { purpose: 'Fit the list to your replies', command: next('tune', ...hook) };
  if (verdicts.block === 0) return stops('See what it missed', '--reply', score.gate ? 'correction' : 'needless');
  if (reason === 'risky-blocks') return stops('Read the risky blocks', '--verdict', 'block', '--risky');
  return stops('Read its blocks', '--verdict', 'block');
}

function hookArguments({ hook, command, prompt, goal, agent }: HookRequest): string[] {
  return hook === undefined ? flagsOf({ command, prompt, goal, agent }) : [hook];
}
