import type { Rate } from '../analysis/rates';
import type { Change, Prediction, Side, Split } from '../analysis/split';
import { type ChangeRow, changeData, changeTable } from './change-table';
import { formatCount, formatDay, formatInterval, formatPercent, formatWindow, plural } from './format';
import type { Block } from './layout/document';
import { type Cell, percentCell, type Table } from './layout/table';

const NAMES: Record<keyof Split['changes'], string> = {
  needless: 'Needless stops',
  keepGoingSessions: '"Keep going" sessions',
  questions: 'Questions',
};

export function splitBlocks(split: Split): Block[] {
  return [
    {
      heading: `Before and after ${formatDay(split.at)}`,
      detail: `Before: ${describe(split.before)}\nAfter: ${describe(split.after)}`,
    },
    { table: changeTable(['Before', 'After', 'Change'], changeRows(split)) },
    { text: conclusionOf(split), tone: 'strong' },
    ...(split.prediction ? predictionBlocks(split.prediction) : []),
  ];
}

export function splitData(split: Split): Table {
  return changeData(['before', 'after'], changeRows(split));
}

function changeRows({ changes }: Split): ChangeRow[] {
  return Object.entries(NAMES).map(([key, name]): ChangeRow => {
    const change = changes[key as keyof typeof NAMES];
    return { name, first: change.before, second: change.after, change, better: 'down' };
  });
}

function describe(side: Side): string {
  if (side.sessions === 0) return 'no sessions.';
  return `${formatWindow(side)}, ${plural(side.sessions, 'session')}, ${plural(side.answered, 'answered stop')}.`;
}

function conclusionOf({ conclusion, changes, before, after }: Split): string {
  const pace = `from ${formatCount(before.sessionsPerWeek ?? 0)} to ${formatCount(after.sessionsPerWeek ?? 0)} a week`;
  const cannotTell = 'The data cannot tell before and after apart: the change in the rates may be chance.';
  return {
    'too-little-data':
      'There is too little data to tell before and after apart. Each side needs answered stops in at least two sessions.',
    'cannot-tell': cannotTell,
    'only-sessions': `${cannotTell} Only the number of sessions changed clearly, ${pace}, and that alone moves the counts.`,
    changed: `${movement('Needless stops', changes.needless)} ${movement('Sessions with a "keep going"', changes.keepGoingSessions)} This shows what changed, not why.`,
  }[conclusion];
}

function movement(name: string, { direction, before, after }: Change): string {
  if (direction === 'unclear') return `${name} did not move by more than chance.`;
  return `${name} ${direction === 'up' ? 'rose' : 'fell'} from ${formatPercent(before.rate)} to ${formatPercent(after.rate)}, which is more than chance.`;
}

function predictionBlocks({ run, hook, basis, predicted, expectedBlocks, happened }: Prediction): Block[] {
  const row = (name: string, blocks: number, { rate, interval, hits, of }: Rate, verb: string): Cell[] => [
    name,
    blocks,
    percentCell(rate),
    formatInterval(interval),
    `${verb} ${formatCount(hits)} of ${plural(of, 'stop')}`,
  ];
  return [
    { heading: 'Predicted and real blocks', detail: `Run ${run} (${hook}), replayed on stops ${basis} that date.` },
    {
      table: {
        columns: ['', 'Blocks', 'Rate', '95% interval', 'From'].map((title) => ({ title })),
        rows: [
          row('Predicted', expectedBlocks, predicted, 'replay blocked'),
          row('Happened', happened.hits, happened, 'live hooks blocked'),
        ],
      },
    },
    ...(happened.hits === 0 && expectedBlocks > 0
      ? [
          {
            text: 'No live hook has blocked a stop since. If one is switched on, `stopscore check` finds why it is silent.',
            tone: 'warning' as const,
          },
        ]
      : []),
  ];
}
