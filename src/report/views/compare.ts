import type { Difference } from '../../analysis/rates';
import type { Comparison, Flip } from '../../analysis/runs/compare';
import { formatExtent, plural } from '../format';
import type { Block, NextCommand } from '../layout/document';
import { toExchange } from '../layout/exchange';
import type { Table } from '../layout/table';
import { type ChangeRow, changeData, changeTable } from './change-table';

const FLIPS_SHOWN = 3;

const EFFECTS: Record<Flip['effect'], [noun: string, rest: string]> = {
  'newly-caught': ['needless stop', 'that only B catches'],
  'no-longer-caught': ['needless stop', 'that only A catches'],
  'new-wrong-block': ['wrong block', 'that only B makes'],
  'wrong-block-gone': ['wrong block', 'that only A makes'],
  'not-scored': ['stop', 'that flipped but count in neither rate'],
};

export function comparisonBlocks(comparison: Comparison, next: NextCommand, narrow: string[]): Block[] {
  const { a, b, leftOut, flipped } = comparison;
  const omissions = [
    leftOut.unshared > 0 && `Left out: ${plural(leftOut.unshared, 'stop')} that only one of the runs covers.`,
    leftOut.undecided > 0 && `Left out: ${plural(leftOut.undecided, 'stop')} where a hook failed or was skipped.`,
  ].filter((line) => line !== false);
  const seeAll = {
    purpose: `See the ${plural(flipped.length, 'stop')} that flipped, with the verdicts of B`,
    command: next('stops', '--run', b.run, '--differs-from', a.run, ...narrow),
  };
  return [
    {
      heading: `A is run ${a.run}: ${a.hook}\nB is run ${b.run}: ${b.hook}`,
      detail: `The same ${formatExtent(comparison)}`,
    },
    { table: changeTable(['A', 'B', 'B minus A'], changeRows(comparison)) },
    { text: conclusionOf(comparison), tone: 'strong' },
    ...(omissions.length > 0 ? [{ list: omissions, tone: 'warning' as const }] : []),
    ...Object.entries(EFFECTS).flatMap(([effect, words]) =>
      flipBlocks(
        flipped.filter((flip) => flip.effect === effect),
        words,
      ),
    ),
    ...(flipped.length > 0 ? [{ steps: [seeAll] }] : []),
  ];
}

export function comparisonData(comparison: Comparison): Table {
  return changeData(['a', 'b'], changeRows(comparison));
}

function changeRows({ a, b, difference }: Comparison): ChangeRow[] {
  const row = (name: string, rate: keyof typeof difference, better: ChangeRow['better']): ChangeRow => ({
    name,
    first: a.rates[rate],
    second: b.rates[rate],
    change: difference[rate],
    better,
  });
  return [row('Caught', 'caught', 'up'), row('Wrong blocks', 'wrongBlocks', 'down')];
}

function conclusionOf({ stops, flipped, difference: { caught, wrongBlocks } }: Comparison): string {
  if (stops === 0) return 'There is no stop at which both hooks gave a verdict.';
  if (flipped.length === 0) return 'The two hooks give the same verdict at every stop.';
  if (caught.direction === 'unclear' && wrongBlocks.direction === 'unclear') {
    return 'The data cannot tell the two hooks apart: both differences may be chance.';
  }
  const say = ({ direction }: Difference, up: string, down: string, unclear: string) =>
    ({ up, down, unclear })[direction];
  return [
    say(caught, 'B catches more.', 'B catches less.', 'The difference in catches may be chance.'),
    say(
      wrongBlocks,
      'B makes more wrong blocks.',
      'B makes fewer wrong blocks.',
      'The difference in wrong blocks may be chance.',
    ),
  ].join(' ');
}

function flipBlocks(flips: Flip[], [noun, rest]: [string, string]): Block[] {
  if (flips.length === 0) return [];
  return [{ title: `${plural(flips.length, noun)} ${rest}`, exchanges: flips.slice(-FLIPS_SHOWN).map(toExchange) }];
}
