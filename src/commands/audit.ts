import { auditJson, auditOf, listAuditedStops, loadHookedTurns, type TracedStop } from '../analysis/audit';
import { defineCommand, type OptionValues } from '../cli/command';
import { openHistory } from '../cli/history';
import { narrowingFlags, nextCommandFor } from '../cli/next-command';
import { FORMAT_OPTION, SELECTION_OPTIONS } from '../cli/options';
import { formatFrom, printResult, rowLimitFrom } from '../cli/print-result';
import { selectionFrom, weekStartFrom } from '../cli/selection';
import { auditBlocks, auditData } from '../render/audit';
import { formatCount, formatDuration, plural } from '../render/format';
import type { Block, NextCommand } from '../render/layout/document';
import { clipStart } from '../render/layout/fit';
import type { Table } from '../render/layout/table';
import { stopJson, stopListBlocks, stopTable } from '../render/stops';
import { UserError } from '../shared/errors';
import type { LiveTrace } from '../shared/session';

/** The names that `audit --stops` takes, with the figure that each stands for. */
export const AUDIT_FIGURE_NAMES = {
  calls: 'calls',
  blocks: 'blocks',
  errors: 'errors',
  time: 'timeMs',
  nudged: 'nudges',
  'goals-met': 'goalsMet',
  'goals-impossible': 'goalsImpossible',
  chain: 'longestChain',
  capped: 'capOverrides',
  tokens: 'tokensAfterBlocks',
  'no-tool': 'blocksWithoutTool',
  tests: 'blocksWithTestChange',
  'nudged-after-block': 'nudgesAfterBlock',
} as const;

const OPTIONS = [
  { flags: '--hook <text>', help: 'only the hooks whose command contains this' },
  {
    flags: '--stops <figure>',
    help: 'list the stops behind a figure',
    choices: Object.keys(AUDIT_FIGURE_NAMES) as (keyof typeof AUDIT_FIGURE_NAMES)[],
  },
  {
    flags: '--limit <count>',
    help: 'with --stops, only the newest (default: 50 in a table, else all)',
    type: 'count',
  },
  FORMAT_OPTION,
  ...SELECTION_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: [],
  options: OPTIONS,
  examples: ['audit', 'audit --stops tests', 'audit --stops errors --hook keep-going --week last'],
  run,
});

async function run(options: Options): Promise<void> {
  const format = formatFrom(options);
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const turns = loadHookedTurns(history.store, selection, options.hook);
  if (turns.length === 0 && options.hook !== undefined) {
    throw new UserError(
      `No hook with "${options.hook}" in its command ran in these sessions. \`stopscore audit\` lists those that did.`,
    );
  }
  const audit = auditOf(turns, weekStartFrom(options));
  const next = nextCommandFor(options);

  if (options.stops === undefined) {
    const narrow = [...narrowingFlags(options, selection), ...(options.hook ? ['--hook', options.hook] : [])];
    return printResult(options, {
      json: () => auditJson(audit),
      blocks: () => auditBlocks(audit, (name) => next('audit', '--stops', name, ...narrow)),
      data: () => auditData(audit),
    });
  }
  const behind = audit.total.behind[AUDIT_FIGURE_NAMES[options.stops]];
  const stops = listAuditedStops(history.store, selection, behind.slice(-(rowLimitFrom(options) ?? behind.length)));
  await printResult(options, {
    jsonLines: () => stops.map(auditedStopJson),
    blocks: () =>
      format === 'table'
        ? auditedStopBlocks(stops, behind.length, next)
        : [{ table: auditedStopTable(stops, format === 'csv') }],
  });
}

const COMMAND_WIDTH = 36;

/** A line of `stops --json`, with what the live hooks did. */
export function auditedStopJson(stop: TracedStop) {
  return { ...stopJson(stop), live: stop.live };
}

export function auditedStopBlocks(stops: TracedStop[], matches: number, next: NextCommand): Block[] {
  if (stops.length === 0) return [{ text: 'No stop counts towards that figure.' }];
  return stopListBlocks(stops, matches, next).map((block) => {
    if (!('exchanges' in block)) return block;
    return { exchanges: block.exchanges.map((exchange, index) => ({ ...exchange, reason: summaryOf(stops[index]) })) };
  });
}

export function auditedStopTable(stops: TracedStop[], whole: boolean): Table {
  const { columns, rows } = stopTable(stops, { judged: false, whole });
  return {
    columns: [...columns, { title: 'live' }],
    rows: rows.map((row, index) => [...row, summaryOf(stops[index])]),
  };
}

/** What the live hooks did at a stop, a line for each thing. Nothing where they only let it through. */
export function describeTrace({ blocks, errors, overridden, halted, goal, followUp }: LiveTrace): string[] {
  const by = (command?: string, word = 'by') => (command ? ` ${word} ${clipStart(command, COMMAND_WIDTH)}` : '');
  const work = followUp?.toolCalls ? plural(followUp.toolCalls, 'tool call') : 'no tool call';
  return [
    ...blocks.map(({ command, reason }) => `Blocked${by(command)}: ${reason}`),
    ...errors.map(({ command, message }) => `Error${by(command, 'in')}: ${message}`),
    ...(goal && goal.status !== 'unmet' ? [`Goal ${goal.status}: ${goal.condition}. ${goal.reason ?? ''}`] : []),
    ...(overridden ? ['The client reached its cap and ended the turn.'] : []),
    ...(halted ? ['The turn ended all the same.'] : []),
    ...(followUp ? [`Then ${work}, ${formatCount(followUp.tokens)} tokens.`] : []),
    ...(followUp?.testChanges ?? []).map(({ change, path }) => `Test ${change}: ${path}`),
  ];
}

/** One line, which a terminal may cut short, so the rarest news comes first. */
function summaryOf(stop: TracedStop | undefined): string {
  if (!stop) return '';
  const times = stop.live.calls.map(({ durationMs }) =>
    durationMs === undefined ? 'no time given' : formatDuration(durationMs),
  );
  return describeTrace(stop.live).reverse().join(' · ') || `let it through (${times.join(', ')})`;
}
