import type { Figures, NUDGE_COUNTS, STOP_COUNTS } from '../analysis/figures';
import type { Grouping, GroupRow, Scoreboard } from '../analysis/scoreboard';
import { formatCount, formatDay, formatDuration, formatWindow, NO_FIGURE, plural, projectNames } from './format';
import type { Block, NextCommand } from './layout/document';
import { type Cell, type Column, type Table, toRichCell } from './layout/table';

const ENDING_MEANINGS =
  'Work left undone: unfinished, offer. Rightly yours to answer: question (a real decision), blocked (missing access). Nothing asked: waiting, done.';

export function scoreboardBlocks(board: Scoreboard): Block[] {
  const { total, window } = board;
  if (!window) return [];
  return [
    {
      heading: headline(total),
      detail: `${formatWindow(window)}. Needless: you said just "yes" or "keep going".`,
    },
    { table: scoreboardTable(board) },
    { list: footnotes(board), tone: 'faint' },
  ];
}

/** A column of figures, for the terminal and the page alike. */
export interface FigureColumn extends Column {
  /** The title where room is short. */
  short?: string;
  cell: (figures: Figures) => Cell;
  /** The count whose stops or prompts the figure is made of, and the title of their list. */
  counts: keyof typeof STOP_COUNTS | keyof typeof NUDGE_COUNTS;
  listed: string;
}

function countColumn(counts: FigureColumn['counts'], listed: string, title: string, group?: string): FigureColumn {
  return { group, title, cell: (figures) => figures[counts], counts, listed };
}

const stops = countColumn('stops', 'Stops', 'Stops');
const needless = countColumn('needless', 'Needless stops', 'stops', 'Needless');
const typed = countColumn('keepGoing', '"Keep going"', 'typed', '"Keep going"');

export const FIGURE_COLUMNS = {
  sessions: { ...stops, title: 'Sessions', short: 'Sess.', cell: ({ sessions }) => sessions },
  stops,
  answered: countColumn('answered', 'Answered stops', 'Answered'),
  needless,
  rate: {
    ...needless,
    title: 'per 100',
    cell: ({ needlessPer100: value }) => ({
      text: value?.toFixed(0) ?? NO_FIGURE,
      value,
      tone: 'strong',
      bar: (value ?? 0) / 100,
    }),
  },
  risky: countColumn('needlessRisky', 'Needless stops at a risky step', 'risky', 'Needless'),
  typed,
  nudgedSessions: { ...typed, title: 'sessions', short: 'sess.', cell: ({ keepGoingSessions }) => keepGoingSessions },
  uncatchable: countColumn(
    'keepGoingUncatchable',
    '"Keep going" that no hook could catch',
    'uncatchable',
    '"Keep going"',
  ),
  questions: { ...countColumn('questions', 'Questions', 'asked', 'Questions'), short: 'all' },
  yes: countColumn('questionsYes', 'Questions answered yes', 'yes', 'Questions'),
  no: countColumn('questionsNo', 'Questions answered no', 'no', 'Questions'),
  idle: { ...needless, group: 'Idle', title: 'min', cell: ({ idleMinutes }) => idleMinutes },
} satisfies Record<string, FigureColumn>;

/** The columns that fit a terminal of 80. */
function scoreboardTable(board: Scoreboard): Table {
  const { answered: _answered, needless: _needless, uncatchable: _uncatchable, ...shown } = FIGURE_COLUMNS;
  const columns: FigureColumn[] = Object.values({ ...shown, rate: { ...shown.rate, bars: true } });
  const rows = rowsOf(board);
  const nameOf = rowNamer(rows, board.by);
  const highest = rows.reduce((most, row) => Math.max(most, row.needlessPer100 ?? 0), 1);
  const cells = (figures: Figures, bar: number) =>
    columns.map(({ cell, bars }) => (bars ? { ...toRichCell(cell(figures)), bar } : cell(figures)));
  return {
    columns: [
      {
        title: board.by.replace(/^./, (letter) => letter.toUpperCase()),
        clip: board.by === 'project' ? 'start' : 'end',
      },
      ...columns.map(({ group, title, short = title, bars }) => ({ group, title: short, bars })),
    ],
    rows: rows.map((row) => [nameOf(row.name) + marksOf(row), ...cells(row, (row.needlessPer100 ?? 0) / highest)]),
    total: rows.length > 1 ? ['All', ...cells(board.total, 0)] : undefined,
  };
}

/** Every figure under its JSON name, for CSV. */
export function scoreboardData(board: Scoreboard): Table {
  const figures = Object.keys(board.total) as (keyof Figures)[];
  const hasPeriods = board.by === 'week' || board.by === 'day';
  return {
    columns: [board.by, ...figures, ...(hasPeriods ? ['partial'] : [])].map((title) => ({ title })),
    rows: rowsOf(board).map((row) => [
      row.name,
      ...figures.map((figure) => row[figure]),
      ...('partial' in row ? [String(row.partial)] : []),
    ]),
  };
}

/** `narrow` are the flags that select the same stops in another command. */
export function scoreboardSuggestions({ total, installs }: Scoreboard, next: NextCommand, narrow: string[]): Block[] {
  if (total.stops === 0) return [];
  const suggestions = [
    total.needless > 0 && {
      purpose: `Read the ${plural(total.needless, 'needless stop')}`,
      command: next('stops', '--reply', 'needless', ...narrow),
    },
    total.keepGoing > 0 && {
      purpose: 'See each "keep going" and what came before it',
      command: next('prompts', '--kind', 'keep-going', ...narrow),
    },
    installs.length > 0
      ? { purpose: 'See whether the hook has helped', command: next('scoreboard', '--split') }
      : { purpose: 'See what a Stop hook would have caught', command: next('replay') },
  ];
  return [{ suggestions: suggestions.filter((each) => each !== false) }];
}

export function headline({ needless, answered, needlessPer100 }: Figures): string {
  if (needlessPer100 === null) return 'No stop has been answered';
  const counts = `${formatCount(needless)} of ${formatCount(answered)}`;
  return `${needlessPer100.toFixed(0)} of every 100 stops that you answered were needless (${counts})`;
}

function footnotes(board: Scoreboard): string[] {
  const { total, by } = board;
  const rows = rowsOf(board);
  const shownInstalls = board.installs.filter((time) =>
    rows.some((row) => 'since' in row && row.since <= time && time < row.until),
  );
  return [
    rows.some((row) => 'partial' in row && row.partial) && `* marks a partial ${by}.`,
    shownInstalls.length > 0 && `+ marks when you installed a hook: ${shownInstalls.map(formatDay).join(', ')}.`,
    by === 'ending' && ENDING_MEANINGS,
    total.needlessRisky > 0 &&
      `Risky: ${formatCount(total.needlessRisky)} of the needless stops asked about a step such as a merge, a deploy or a deletion. No hook should take those.`,
    `Idle: ${formatDuration(total.idleMinutes * 60_000)} spent waiting for needless replies (at most ${board.idleCapMinutes} min each).`,
    total.keepGoingUncatchable > 0 &&
      `${formatCount(total.keepGoingUncatchable)} of ${formatCount(total.keepGoing)} "keep going" answered no stop (as after an API error, an interrupt or a stall), so no Stop hook could have helped.`,
    total.askCalls > 0 &&
      `Claude also asked ${plural(total.askCalls, 'time')} through AskUserQuestion, which is no stop.`,
    total.sentBack > 0 && `A live hook sent ${plural(total.sentBack, 'stop')} back to work.`,
    board.undatedStops > 0 &&
      `${plural(board.undatedStops, 'stop')} with an impossible date, in no ${by === 'day' ? by : 'week'} but under All.`,
    total.headlessStops > 0 &&
      `Left out: ${plural(total.headlessSessions, 'headless session')} with ${plural(total.headlessStops, 'stop')}.`,
  ].filter((note) => note !== false);
}

function rowsOf({ groups, weeks }: Scoreboard): GroupRow[] {
  return groups ?? weeks.map((row) => ({ name: row.week, ...row }));
}

function rowNamer(rows: GroupRow[], by: Grouping): (name: string) => string {
  const projects = projectNames(by === 'project' ? rows.map(({ name }) => name) : []);
  return (name) => (by === 'model' ? name.replace(/^claude-|-\d{8}$/g, '') : (projects.get(name) ?? name));
}

function marksOf(row: GroupRow): string {
  return 'partial' in row ? `${row.partial ? '*' : ''}${row.installed ? '+' : ''}` : '';
}
