import type { Audit, AuditFigure, AuditRow } from '../analysis/audit';
import type { LiveTrace } from '../shared/session';
import { formatCount, formatDuration, plural } from './format';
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
const COMMAND_WIDTH = 36;

export const NO_LIVE_HOOK = 'No Stop hook or /goal left a trace in these sessions.';
export const AUDIT_LEGEND =
  'Nudged: the hook let the turn end, and you typed "keep going". Chain: the blocks of one turn; capped when the client overrode the hook. No tool: Claude only talked, or stopped.';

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

function nameCell({ name, hook }: { name: string; hook?: string }): LinkedCell {
  return { text: name, hint: hook };
}

function figureCell({ figures, stops }: AuditRow, figure: AuditFigure, name: string): LinkedCell {
  const value = figures[figure];
  const title = [AUDIT_FIGURES[figure].title, clip(name, 60)].filter(Boolean).join(': ');
  return linked(toCell(figure, value), title, stops[figure]);
}

function toCell(figure: AuditFigure, value: number): Cell {
  // A time of zero means that the client did not record it.
  if (figure === 'timeMs') return value > 0 ? { text: formatDuration(value), value } : null;
  return value > 0 && ALARMING.includes(figure) ? { text: formatCount(value), value, tone: 'warning' } : value;
}
