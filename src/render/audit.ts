import type { Audit, AuditFigure, AuditRow } from '../analysis/audit';
import { formatCount, formatDuration, plural, shortId } from './format';
import type { Block } from './layout/document';
import { clip, clipStart } from './layout/fit';
import { type Cell, type Column, type LinkedCell, linked, type Table } from './layout/table';

/** For each figure: its column, and the title of the list of its stops. */
export const AUDIT_FIGURES: Record<AuditFigure, { column: Column; title: string }> = {
  calls: { column: { title: 'Calls' }, title: 'Stops at which a hook ran' },
  blocks: { column: { title: 'Blocks' }, title: 'Blocked stops' },
  errors: { column: { title: 'Errors' }, title: 'Stops at which a hook failed' },
  timeMs: { column: { title: 'Time added', align: 'right' }, title: 'Stops that waited for a hook' },
  nudges: { column: { title: 'Nudged' }, title: 'Turns that you still had to nudge' },
  goalsMet: { column: { group: 'Goals', title: 'met' }, title: 'Goals met' },
  goalsImpossible: { column: { group: 'Goals', title: 'impossible' }, title: 'Goals judged impossible' },
  longestChain: { column: { group: 'Chains', title: 'longest' }, title: 'The longest chains of blocks' },
  capOverrides: { column: { group: 'Chains', title: 'capped' }, title: 'Blocks that the client overrode' },
  tokensAfterBlocks: { column: { group: 'After a block', title: 'tokens' }, title: 'Blocks that cost tokens' },
  blocksWithoutTool: { column: { group: 'After a block', title: 'no tool' }, title: 'Blocks that led to no tool call' },
  blocksWithTestChange: {
    column: { group: 'After a block', title: 'test changed' },
    title: 'Blocks after which a test changed',
  },
  nudgesAfterBlock: {
    column: { group: 'After a block', title: 'nudged' },
    title: 'Blocked turns that you still had to nudge',
  },
};

const ACTIVITY: AuditFigure[] = ['calls', 'blocks', 'errors', 'timeMs', 'nudges'];
const GOALS: AuditFigure[] = ['goalsMet', 'goalsImpossible'];
const AFTERMATH: AuditFigure[] = [
  'longestChain',
  'capOverrides',
  'tokensAfterBlocks',
  'blocksWithoutTool',
  'blocksWithTestChange',
  'nudgesAfterBlock',
];
const ALARMING: AuditFigure[] = ['errors', 'capOverrides', 'blocksWithTestChange'];
const TEST_CHANGES_SHOWN = 5;
const HOOK_WIDTH = 22;

export const NO_LIVE_HOOK = 'No Stop hook or /goal left a trace in these sessions.';
export const AUDIT_LEGEND =
  'Nudged: the hook let the turn end, and you typed "keep going". Chain: the blocks of one turn; capped when the client overrode the hook. No tool: Claude only talked, or stopped.';

/** `stopsCommand` gives the command that lists the stops behind a figure. */
export function auditBlocks(audit: Audit, stopsCommand: (figure: string) => string): Block[] {
  if (audit.hooks.length === 0) return [{ text: NO_LIVE_HOOK }];
  const { blocks, errors, blocksWithTestChange } = audit.total.figures;
  const first = (blocksWithTestChange && 'tests') || (blocks && 'blocks') || (errors && 'errors') || 'calls';
  return [
    { heading: auditHeadline(audit) },
    ...auditTables(audit, 'Hook'),
    ...auditTables(audit, 'Week'),
    { text: AUDIT_LEGEND, tone: 'faint' },
    ...auditFindings(audit),
    {
      suggestions: [
        { purpose: 'List the stops behind a figure (--help names them all)', command: stopsCommand(first) },
      ],
    },
  ];
}

/** Every figure under its JSON name, for CSV: a row for each hook, then one for each week. */
export function auditData({ total, hooks, weeks }: Audit): Table {
  return {
    columns: ['hook', 'week', ...Object.keys(total.figures)].map((title) => ({ title })),
    rows: [
      ...hooks.map(({ hook, figures }) => [hook, '', ...Object.values(figures)]),
      ...weeks.map(({ week, figures }) => ['', week.label, ...Object.values(figures)]),
    ],
  };
}

export function auditHeadline({ total: { figures } }: Audit): string {
  const failures = figures.errors > 0 ? `, failed ${plural(figures.errors, 'time')}` : '';
  return `Live hooks ran ${plural(figures.calls, 'time')}${failures} and blocked ${plural(figures.blocks, 'stop')}`;
}

/** What ran, and under it what came of the blocks, if there were any. */
export function auditTables(audit: Audit, by: 'Hook' | 'Week'): Block[] {
  const rows = by === 'Hook' ? audit.hooks : audit.weeks.map((row) => ({ name: row.week.label, ...row }));
  const { goalsMet, goalsImpossible } = audit.total.figures;
  const table = (figures: AuditFigure[], shown: (row: AuditRow) => boolean): Table => {
    const cells = (name: string, row: AuditRow) => figures.map((figure) => figureCell(row, figure, name));
    const kept = rows.filter(shown);
    return {
      columns: [{ title: by, clip: 'end' }, ...figures.map((figure) => AUDIT_FIGURES[figure].column)],
      rows: kept.map((row) => [nameCell(row), ...cells(row.name, row)]),
      total: kept.length > 1 ? ['All', ...cells('', audit.total)] : undefined,
    };
  };
  const tables = [
    table(goalsMet + goalsImpossible > 0 ? [...ACTIVITY, ...GOALS] : ACTIVITY, ({ figures }) =>
      Object.values(figures).some(Boolean),
    ),
    table(AFTERMATH, ({ figures }) => figures.blocks > 0),
  ];
  return tables.filter((each) => each.rows.length > 0).map((each) => ({ table: each }));
}

/** The stops worth reading first. */
function auditFindings({ testChanges, longestChains, commonErrors, total }: Audit): Block[] {
  const section = <Item extends { id: string; hook: string }>(
    heading: string,
    items: Item[],
    column: Column,
    describe: (item: Item) => string,
  ): Block[] => {
    const columns: Column[] = [{ title: 'Stop' }, { title: 'Hook', clip: 'end' }, column];
    const rows = items.map((item): Cell[] => [
      { text: shortId(item.id), tone: 'accent' },
      clip(item.hook, HOOK_WIDTH),
      describe(item),
    ]);
    return items.length > 0 ? [{ heading }, { table: { columns, rows } }] : [];
  };
  const changed = plural(total.figures.blocksWithTestChange, 'block');
  return [
    ...section(
      `Claude changed a test after ${changed}: check that it fixed the code`,
      testChanges.slice(0, TEST_CHANGES_SHOWN),
      { title: 'Test' },
      ({ change, path }) => `${change} ${clipStart(path, 36)}`,
    ),
    ...section(
      'Longest chains',
      longestChains,
      { title: 'Chain' },
      ({ blocks, overridden }) => `${blocks} blocks${overridden ? ", ended by the client's cap" : ''}`,
    ),
    ...section(
      'Commonest errors',
      commonErrors,
      { title: 'Error', clip: 'end' },
      ({ count, message }) => `${formatCount(count)} × ${message}`,
    ),
  ];
}

function nameCell({ name, hook }: { name: string; hook?: string }): LinkedCell {
  return { text: name, hint: hook };
}

function figureCell({ figures, behind }: AuditRow, figure: AuditFigure, name: string): LinkedCell {
  const value = figures[figure];
  const title = [AUDIT_FIGURES[figure].title, clip(name, 60)].filter(Boolean).join(': ');
  return linked(toCell(figure, value), title, behind[figure]);
}

function toCell(figure: AuditFigure, value: number): Cell {
  // No hook takes no time: the client did not record it.
  if (figure === 'timeMs') return value > 0 ? { text: formatDuration(value), value } : null;
  return value > 0 && ALARMING.includes(figure) ? { text: formatCount(value), value, tone: 'warning' } : value;
}
