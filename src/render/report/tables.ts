import type { Behind, Report, ReportedRun, ReportRow, VerdictRow } from '../../analysis/report';
import { VERDICTS } from '../../shared/runs';
import { formatDay, formatDuration, formatExtent, NO_FIGURE, plural } from '../format';
import type { Block } from '../layout/document';
import { type Cell, type Column, linked, type Table } from '../layout/table';
import { REPLY_NAMES, VERDICT_NAMES } from '../names';
import { gateBlocks, remarksOn } from '../score';

interface FigureColumn extends Column {
  cell: (row: ReportRow) => Cell;
  behind: keyof Behind;
  /** The title of the list that a figure opens. */
  listed: string;
}

const needlessRate = ({ needlessPer100: value }: ReportRow): Cell => ({
  text: value?.toFixed(0) ?? NO_FIGURE,
  value,
  tone: 'strong',
  bar: (value ?? 0) / 100,
});
const idleTime = ({ idleMinutes: value }: ReportRow): Cell => value && { text: formatDuration(value * 60_000), value };

const COLUMNS = {
  sessions: { title: 'Sessions', cell: (row) => row.sessions, behind: 'stops', listed: 'Stops' },
  stops: { title: 'Stops', cell: (row) => row.stops, behind: 'stops', listed: 'Stops' },
  answered: { title: 'Answered', cell: (row) => row.answered, behind: 'answered', listed: 'Answered stops' },
  needless: {
    group: 'Needless',
    title: 'stops',
    cell: (row) => row.needless,
    behind: 'needless',
    listed: 'Needless stops',
  },
  rate: { group: 'Needless', title: 'per 100', cell: needlessRate, behind: 'needless', listed: 'Needless stops' },
  idle: { group: 'Needless', title: 'idle', cell: idleTime, behind: 'needless', listed: 'Needless stops' },
  typed: {
    group: '"Keep going"',
    title: 'typed',
    cell: (row) => row.keepGoing,
    behind: 'keepGoing',
    listed: '"Keep going"',
  },
  nudgedSessions: {
    group: '"Keep going"',
    title: 'sessions',
    cell: (row) => row.keepGoingSessions,
    behind: 'keepGoing',
    listed: '"Keep going"',
  },
  uncatchable: {
    group: '"Keep going"',
    title: 'uncatchable',
    cell: (row) => row.keepGoingUncatchable,
    behind: 'keepGoingUncatchable',
    listed: '"Keep going" that no hook could catch',
  },
  questions: {
    group: 'Questions',
    title: 'asked',
    cell: (row) => row.questions,
    behind: 'questions',
    listed: 'Questions',
  },
  yes: {
    group: 'Questions',
    title: 'yes',
    cell: (row) => row.questionsYes,
    behind: 'questionsYes',
    listed: 'Questions answered yes',
  },
  no: {
    group: 'Questions',
    title: 'no',
    cell: (row) => row.questionsNo,
    behind: 'questionsNo',
    listed: 'Questions answered no',
  },
} satisfies Record<string, FigureColumn>;

const ENDING_NAMES: Record<string, string> = {
  offer: 'Offered a next step',
  unfinished: 'Left work unfinished',
  question: 'Asked for a decision',
  blocked: 'Lacked access',
  waiting: 'Awaited other work',
  done: 'Said it was done',
};

export function weekTable({ weeks, total }: Report): Table {
  const { answered: _, ...columns } = COLUMNS;
  const rows = weeks.map((row): [string, ReportRow] => [row.week + (row.partial ? '*' : ''), row]);
  const table = figureTable('Week', Object.values(columns), rows, total);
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
    `Idle is the wait for a needless reply, at most ${idleCapMinutes} minutes each.`,
    'Uncatchable: typed after an API error, an interrupt or a stall, where no Stop hook runs.',
    total.headlessStops > 0 && `Left out: ${headless}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function endingTable({ endings }: Report): Table {
  const { stops, answered, needless, rate, idle } = COLUMNS;
  const rows = Object.entries(ENDING_NAMES).flatMap(([ending, name]) =>
    endings.filter((row) => row.name === ending).map((row): [string, ReportRow] => [name, row]),
  );
  return figureTable('Claude', [stops, answered, needless, rate, idle], rows);
}

export function runTable({ replies, total }: ReportedRun): Table {
  const verdicts = VERDICTS.filter((verdict, index) => index < 2 || total.verdicts[verdict].stops.length > 0);
  const cells = ({ reply, stops, verdicts: given }: VerdictRow): Cell[] => [
    REPLY_NAMES[reply],
    linked(stops.length, `Replayed stops: ${REPLY_NAMES[reply]}`, stops),
    ...verdicts.map((verdict) =>
      linked(given[verdict].stops.length, `${VERDICT_NAMES[verdict]}: ${REPLY_NAMES[reply]}`, given[verdict].stops),
    ),
  ];
  return {
    columns: ['Your reply', 'Stops', ...verdicts.map((verdict) => VERDICT_NAMES[verdict])].map((title) => ({ title })),
    rows: replies.map(cells),
    total: cells(total),
  };
}

export function describeRun({ score }: ReportedRun): string {
  return `Run ${score.run} (${score.hook}): ${formatExtent(score)}.`;
}

/** What the terminal says under a run's figures, without its commands to run next. */
export function runNotes({ score }: ReportedRun): Block[] {
  const remarks = remarksOn(score);
  const gate = score.gate
    ? gateBlocks(score.gate, score.run, () => '').filter((block) => !('suggestions' in block))
    : [];
  return [...(remarks.length > 0 ? [{ list: remarks }] : []), ...gate];
}

function figureTable(title: string, columns: FigureColumn[], rows: [string, ReportRow][], total?: ReportRow): Table {
  const cells = (name: string, row: ReportRow) => [
    name,
    ...columns.map(({ cell, behind, listed }) =>
      linked(cell(row), row === total ? listed : `${listed}: ${name}`, row.behind[behind]),
    ),
  ];
  return {
    columns: [{ title }, ...columns],
    rows: rows.map(([name, row]) => cells(name, row)),
    total: total && rows.length > 1 ? cells('All', total) : undefined,
  };
}
