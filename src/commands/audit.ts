import { type Audit, auditJson, auditOf, listAuditedStops, loadHookedTurns, type TracedStop } from '../analysis/audit';
import { defineCommand, type OptionValues } from '../cli/command';
import { openHistory } from '../cli/history';
import { narrowingFlags, nextCommandFor } from '../cli/next-command';
import { FORMAT_OPTION, SELECTION_OPTIONS } from '../cli/options';
import { formatFrom, printResult, rowLimitFrom } from '../cli/print-result';
import { selectionFrom, weekStartFrom } from '../cli/selection';
import { AUDIT_LEGEND, auditHeadline, auditTables, describeTrace, NO_LIVE_HOOK } from '../render/audit';
import { formatCount, formatDuration, plural, shortId } from '../render/format';
import type { Block, NextCommand } from '../render/layout/document';
import { clip, clipStart } from '../render/layout/fit';
import type { Cell, Column, Table } from '../render/layout/table';
import { stopJson, stopListBlocks, stopTable } from '../render/stops';
import { UserError } from '../shared/errors';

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
  { flags: '--details', help: 'also show every hook, the weeks, and what came of the blocks' },
  { flags: '--hook <text>', help: 'only the hooks whose command contains this' },
  {
    flags: '--stops <figure>',
    help: 'list the stops that a figure counts',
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
  examples: ['audit', 'audit --details', 'audit --stops tests', 'audit --stops errors --hook keep-going --week last'],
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
      blocks: () =>
        auditBlocks(audit, Boolean(options.details) || format === 'markdown', (name) =>
          next('audit', '--stops', name, ...narrow),
        ),
      data: () => auditData(audit),
    });
  }
  const counted = audit.total.stops[AUDIT_FIGURE_NAMES[options.stops]];
  const stops = listAuditedStops(history.store, selection, counted.slice(-(rowLimitFrom(options) ?? counted.length)));
  await printResult(options, {
    jsonLines: () => stops.map(auditedStopJson),
    blocks: () =>
      format === 'table'
        ? auditedStopBlocks(stops, counted.length, next)
        : [{ table: auditedStopTable(stops, format === 'csv') }],
  });
}

const SHOWN = { hooks: 8, testChanges: 5 };
const HOOK_WIDTH = 22;

/** One table and the errors come first. `stopsCommand` gives the command that lists the stops of a figure. */
function auditBlocks(audit: Audit, details: boolean, stopsCommand: (figure: string) => string): Block[] {
  if (audit.hooks.length === 0) return [{ text: NO_LIVE_HOOK }];
  const hooks = details ? audit.hooks : audit.hooks.slice(0, SHOWN.hooks);
  const hidden = audit.hooks.length - hooks.length;
  const [byHook = [], ...afterBlocks] = auditTables({ ...audit, hooks }, 'Hook');
  const { blocks, errors, blocksWithTestChange } = audit.total.figures;
  const first = (blocksWithTestChange && 'tests') || (errors && 'errors') || (blocks && 'blocks') || 'calls';
  const more = `--details adds ${hidden > 0 ? `${plural(hidden, 'more hook')}, ` : ''}the weeks, and what came of the blocks.`;
  const rest: Block[] = details
    ? [...afterBlocks, ...auditTables(audit, 'Week'), { text: AUDIT_LEGEND, tone: 'faint' }]
    : [{ text: `Nudged: you still typed "keep going". ${more}`, tone: 'faint' }];
  return [
    { heading: auditHeadline(audit) },
    ...[byHook].flat(),
    ...problemBlocks(audit, details),
    ...rest,
    { suggestions: [{ purpose: 'List the stops of a figure (--help names them all)', command: stopsCommand(first) }] },
  ];
}

/** Errors, changed tests and long chains of blocks. Without `details`, only the chains that the client had to end. */
function problemBlocks({ testChanges, longestChains, commonErrors, total }: Audit, details: boolean): Block[] {
  function section<Item extends { id: string; hook: string }>(
    heading: string,
    items: Item[],
    column: Column,
    describe: (item: Item) => string,
  ): Block[] {
    const columns: Column[] = [{ title: 'Stop' }, { title: 'Hook', clip: 'end' }, column];
    const rows = items.map((item): Cell[] => [
      { text: shortId(item.id), tone: 'accent' },
      clip(item.hook, HOOK_WIDTH),
      describe(item),
    ]);
    return items.length > 0 ? [{ heading }, { table: { columns, rows }, attached: true }] : [];
  }
  return [
    ...section(
      'Commonest errors',
      commonErrors,
      { title: 'Error', clip: 'end' },
      ({ count, message }) => `${formatCount(count)} × ${message}`,
    ),
    ...section(
      `Claude changed a test after ${plural(total.figures.blocksWithTestChange, 'block')}: check that it fixed the code`,
      testChanges.slice(0, SHOWN.testChanges),
      { title: 'Test' },
      ({ change, path }) => `${change} ${clipStart(path, 36)}`,
    ),
    ...section(
      'Longest chains',
      longestChains.filter(({ overridden }) => details || overridden),
      { title: 'Chain' },
      ({ blocks, overridden }) => `${blocks} blocks${overridden ? ", ended by the client's cap" : ''}`,
    ),
  ];
}

/** Every figure under its JSON name, for CSV: a row for each hook, then one for each week. */
function auditData({ total, hooks, weeks }: Audit): Table {
  return {
    columns: ['hook', 'week', ...Object.keys(total.figures)].map((title) => ({ title })),
    rows: [
      ...hooks.map(({ hook, figures }) => [hook, '', ...Object.values(figures)]),
      ...weeks.map(({ week, figures }) => ['', week.label, ...Object.values(figures)]),
    ],
  };
}

/** A line of `stops --json`, with what the live hooks did. */
function auditedStopJson(stop: TracedStop) {
  return { ...stopJson(stop), live: stop.live };
}

function auditedStopBlocks(stops: TracedStop[], matches: number, next: NextCommand): Block[] {
  if (stops.length === 0) return [{ text: 'No stop counts towards that figure.' }];
  return stopListBlocks(stops, matches, next).map((block) => {
    if (!('exchanges' in block)) return block;
    return { exchanges: block.exchanges.map((exchange, index) => ({ ...exchange, reason: summaryOf(stops[index]) })) };
  });
}

function auditedStopTable(stops: TracedStop[], whole: boolean): Table {
  const { columns, rows } = stopTable(stops, { withVerdicts: false, whole });
  return {
    columns: [...columns, { title: 'live' }],
    rows: rows.map((row, index) => [...row, summaryOf(stops[index])]),
  };
}

/** One line, which a terminal may cut short, so the rarest events come first. */
function summaryOf(stop: TracedStop | undefined): string {
  if (!stop) return '';
  const times = stop.live.calls.map(({ durationMs }) =>
    durationMs === undefined ? 'no time given' : formatDuration(durationMs),
  );
  return describeTrace(stop.live).reverse().join(' · ') || `let it through (${times.join(', ')})`;
}
