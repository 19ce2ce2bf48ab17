import type { Difference, Interval, Rate } from '../analysis/rates';
import { formatInterval, formatPoints, NO_FIGURE } from './format';
import { type Cell, percentCell, type Table } from './layout/table';

export interface ChangeRow {
  name: string;
  first: Rate;
  second: Rate;
  change: Difference;
  better: 'up' | 'down';
}

/** Two rates and their difference, each with its interval. A difference is coloured only where it is clear. */
export function changeTable([first, second, change]: [string, string, string], rows: ChangeRow[]): Table {
  const pair = (group: string, title: string) => [
    { group, title },
    { group, title: '95%', align: 'right' as const },
  ];
  return {
    columns: [{ title: '' }, ...pair(first, 'rate'), ...pair(second, 'rate'), ...pair(change, 'points')],
    rows: rows.map((row) => [row.name, ...rateCells(row.first), ...rateCells(row.second), ...changeCells(row)]),
  };
}

/** The same figures unrounded, a column each, for CSV. */
export function changeData([first, second]: [string, string], rows: ChangeRow[]): Table {
  const titles = [first, second, 'difference'].flatMap((name) => [name, `${name}Low`, `${name}High`]);
  const triple = (value: number | null, interval: Interval | null) => [value, ...(interval ?? [null, null])];
  return {
    columns: ['measure', ...titles].map((title) => ({ title })),
    rows: rows.map(({ name, first, second, change }) => [
      name,
      ...triple(first.rate, first.interval),
      ...triple(second.rate, second.interval),
      ...triple(change.difference, change.interval),
    ]),
  };
}

function rateCells({ rate, interval }: Rate): Cell[] {
  return [percentCell(rate, 'strong'), { text: formatInterval(interval), tone: 'faint' }];
}

function changeCells({ change: { difference, interval, direction }, better }: ChangeRow): Cell[] {
  const tone = direction === 'unclear' ? undefined : direction === better ? 'good' : 'bad';
  return [
    { text: formatPoints(difference), value: difference, tone },
    { text: interval ? interval.map(formatPoints).join(' to ') : NO_FIGURE, tone: 'faint' },
  ];
}
