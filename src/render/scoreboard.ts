import type { Figures } from '../analysis/figures';
import type { Grouping, GroupRow, Scoreboard } from '../analysis/scoreboard';
import { formatCount, formatDay, formatDuration, formatWindow, NO_FIGURE, plural, projectName } from './format';
import type { Block, NextCommand } from './layout/document';
import type { Cell, Column, Table } from './layout/table';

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

function scoreboardTable(board: Scoreboard): Table {
  const rows = rowsOf(board);
  const names = namesOf(rows, board.by);
  const highest = rows.reduce((most, row) => Math.max(most, row.needlessPer100 ?? 0), 1);
  const cells = (name: string, row: Figures, bar?: number): Cell[] => [
    name,
    row.sessions,
    row.stops,
    { text: row.needlessPer100?.toFixed(0) ?? NO_FIGURE, value: row.needlessPer100, tone: 'strong', bar },
    row.keepGoing,
    row.keepGoingSessions,
    row.questions,
    row.questionsYes,
    row.questionsNo,
    row.idleMinutes,
  ];
  const group = (title: string, ...titles: string[]): Column[] => titles.map((each) => ({ group: title, title: each }));
  return {
    columns: [
      {
        title: board.by.replace(/^./, (letter) => letter.toUpperCase()),
        clip: board.by === 'project' ? 'start' : 'end',
      },
      { title: 'Sess.' },
      { title: 'Stops' },
      { group: 'Needless', title: 'per 100', bars: true },

      ...group('"Keep going"', 'typed', 'sess.'),
      ...group('Questions', 'all', 'yes', 'no'),
      ...group('Idle', 'min'),
    ],
    rows: rows.map((row, index) => cells(names[index] + marksOf(row), row, (row.needlessPer100 ?? 0) / highest)),
    total: rows.length > 1 ? cells('All', board.total) : undefined,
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
    `Idle: ${formatDuration(total.idleMinutes * 60_000)} spent waiting for needless replies (at most ${board.idleCapMinutes} min each).`,
    total.keepGoingUncatchable > 0 &&
      `${formatCount(total.keepGoingUncatchable)} of ${formatCount(total.keepGoing)} "keep going" answered no stop (as after an API error, an interrupt or a stall), so no Stop hook could have helped.`,
    total.sentBack > 0 && `A live hook sent ${plural(total.sentBack, 'stop')} back to work.`,
    total.headlessStops > 0 &&
      `Left out: ${plural(total.headlessSessions, 'headless session')} with ${plural(total.headlessStops, 'stop')}.`,
  ].filter((note) => note !== false);
}

function rowsOf({ groups, weeks }: Scoreboard): GroupRow[] {
  return groups ?? weeks.map((row) => ({ name: row.week, ...row }));
}

/** A project goes by its last folder, unless another one has the same. */
function namesOf(rows: GroupRow[], by: Grouping): string[] {
  if (by === 'model') return rows.map(({ name }) => name.replace(/^claude-|-\d{8}$/g, ''));
  if (by !== 'project') return rows.map(({ name }) => name);
  const short = rows.map(({ name }) => projectName(name));
  return rows.map(({ name }, index) => {
    const folder = projectName(name);
    return short.some((other, place) => other === folder && place !== index) ? name : folder;
  });
}

function marksOf(row: GroupRow): string {
  return 'partial' in row ? `${row.partial ? '*' : ''}${row.installed ? '+' : ''}` : '';
}
