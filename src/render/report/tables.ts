import type { Report, ReportedRun, ReportRow } from '../../analysis/report';
import { formatDay, formatExtent, plural } from '../format';
import type { Block } from '../layout/document';
import { type Cell, linked, type Table } from '../layout/table';
import { gateNotes, remarksOn } from '../score';
import { FIGURE_COLUMNS, type FigureColumn } from '../scoreboard';

const ENDING_NAMES: Record<string, string> = {
  offer: 'Offered a next step',
  unfinished: 'Left work unfinished',
  question: 'Asked for a decision',
  blocked: 'Lacked access',
  waiting: 'Awaited other work',
  done: 'Said it was done',
};

export function weekTable({ weeks, total }: Report): Table {
  const rows = weeks.map((row): [string, ReportRow] => [row.week + (row.partial ? '*' : ''), row]);
  const table = figureTable('Week', Object.values(FIGURE_COLUMNS), rows, total);
  const withSecond = <Item>(items: Item[], second: Item) => items.toSpliced(1, 0, second);
  const starts = weeks.map(({ since }): Cell => ({ text: formatDay(since).slice(0, -5), tone: 'faint' }));
  return {
    columns: withSecond(table.columns, { title: 'From' }),
    rows: table.rows.map((row, index) => withSecond(row, starts[index] ?? '')),
    total: table.total && withSecond(table.total, ''),
  };
}

export function weekNotes({ weeks, total, idleCapMinutes }: Report): string {
  const headless = `${plural(total.headlessSessions, 'headless session')} with ${plural(total.headlessStops, 'stop')}`;
  return [
    weeks.some(({ partial }) => partial) && '* marks a partial week.',
    'Per 100 is of the answered stops. Risky: the next step needed your approval, so no hook should take it.',
    `Idle is the wait for a needless reply, at most ${idleCapMinutes} minutes each.`,
    'Uncatchable: typed after an API error, an interrupt or a stall, where no Stop hook runs.',
    total.askCalls > 0 &&
      `Claude also asked ${plural(total.askCalls, 'time')} through AskUserQuestion, which is no stop.`,
    total.headlessStops > 0 && `Left out: ${headless}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function endingTable({ endings }: Report): Table {
  const { stops, answered, needless, rate, risky, idle } = FIGURE_COLUMNS;
  const rows = Object.entries(ENDING_NAMES).flatMap(([ending, name]) =>
    endings.filter((row) => row.name === ending).map((row): [string, ReportRow] => [name, row]),
  );
  return figureTable('Claude', [stops, answered, needless, rate, risky, idle], rows);
}

export function describeRun({ score }: ReportedRun): string {
  return `Run ${score.run} (${score.hook}): ${formatExtent(score)}.`;
}

/** What the terminal says under a run's figures, without its commands to run next. */
export function runNotes({ score }: ReportedRun): Block[] {
  const list = [...remarksOn(score), ...(score.gate ? gateNotes(score.gate) : [])];
  return list.length > 0 ? [{ list }] : [];
}

function figureTable(title: string, columns: FigureColumn[], rows: [string, ReportRow][], total?: ReportRow): Table {
  const cells = (name: string, row: ReportRow) => [
    name,
    ...columns.map(({ cell, counts, listed }) =>
      linked(cell(row), row === total ? listed : `${listed}: ${name}`, row.items[counts]),
    ),
  ];
  return {
    columns: [{ title }, ...columns],
    rows: rows.map(([name, row]) => cells(name, row)),
    total: total && rows.length > 1 ? cells('All', total) : undefined,
  };
}
