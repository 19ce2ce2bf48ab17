import type { Rate } from '../analysis/rates';
import { listReplayedStops, type VerdictsByReply, verdictsByReply } from '../analysis/replayed-stops';
import { missingVerdicts, type Score, scoreRun } from '../analysis/score';
import type { HookRequest } from '../hooks/request';
import { BUILT_IN_NAME } from '../patterns/load';
import { formatCount, formatExtent, formatPercent, plural } from '../render/format';
import type { Block, NextCommand, Suggestion } from '../render/layout/document';
import { type Exchange, toExchange } from '../render/layout/exchange';
import { clip } from '../render/layout/fit';
import { transpose } from '../render/layout/table';
import { answerOf, BASELINE_NOTE, gateNotes, rateTable, remarksOn, verdictsTable } from '../render/score';
import type { Run } from '../shared/runs';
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
export interface Observed {
  json?: object;
  /** Those with the tone `faint` are details. */
  blocks?: Block[];
  /** The flags that the hook ran with, to repeat in a suggested replay. */
  flags?: string[];
}

/** Prints the result of a run, for `replay` and `runs RUN` alike. By default it fits one screen and ends on the answer. */
export async function printScore(
  history: History,
  run: Run,
  options: SelectionOptions & FormatOptions & { details?: boolean },
  observed: Observed = {},
): Promise<Score> {
  const format = formatFrom(options);
  const stops = listReplayedStops(history.store, run);
  const score = await scoreRun(history.store, run, run.selection, stops);
  const details = Boolean(options.details) || format === 'markdown';
  const withPatterns = score.isPatternList && (details || format === 'json');
  const patterns = withPatterns
    ? (await import('../analysis/find-stops')).loadPatternStats(history.store, run, stops)
    : undefined;
  const patternTables = patterns ? (await import('../render/pattern-stats')).renderPatternStats(patterns) : [];

  await printResult(options, {
    json: () => ({ ...score, patterns, error: missingVerdicts(score), ...observed.json }),
    data: () => verdictsTable(verdictsByReply(stops), { everyVerdict: true }),
    blocks() {
      const { counts, advice, why, tone } = answerOf(score);
      const [verdicts, extra] = [verdictsByReply(stops), observed.blocks ?? []];
      return [
        { heading: `Run ${run.id}: ${clip(run.hook, 70)}`, detail: formatExtent(score) },
        ...(details
          ? detailBlocks(score, verdicts, [...extra, ...patternTables])
          : briefBlocks(score, verdicts, extra)),
        { text: counts, tone: 'strong' },
        { text: `${advice} ${why}`, tone, attached: true },
        { suggestions: [nextStep(history, run, score, nextCommandFor(options), observed.flags ?? [])], attached: true },
      ];
    },
  });
  return score;
}

const BLOCKS_SHOWN = { brief: 3, afterNotes: 1, details: 10 };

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
function nextStep({ store }: History, run: Run, score: Score, next: NextCommand, flags: string[]): Suggestion {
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
