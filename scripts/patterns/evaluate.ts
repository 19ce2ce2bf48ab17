// Prints the figures of the built-in list and of `tune`, as totals only.
// Usage: npm run patterns:evaluate [-- LABELLED.jsonl...]
import { loadList } from '../../src/patterns/load';
import { formatPercent } from '../../src/render/format';
import { blockedBy, readLabelledStops, SIX_PHRASES, STUDIED, scoreOf, scoreTuning } from './measure';

const stops = readLabelledStops(process.argv.length > 2 ? process.argv.slice(2) : STUDIED);
const table: Record<string, object> = {};
const addRow = (name: string, { caught, wrongBlocks, riskyShare, ...counts }: ReturnType<typeof scoreOf>) => {
  const rates = Object.entries({ caught, wrongBlocks, riskyShare });
  table[name] = { ...counts, ...Object.fromEntries(rates.map(([key, rate]) => [key, formatPercent(rate)])) };
};

for (const list of [loadList(), SIX_PHRASES]) {
  addRow(list.name, scoreOf(stops, blockedBy(list, stops)));
  const { repositories, changed, before, after } = scoreTuning(list, stops);
  addRow(`${list.name}, later halves`, before);
  addRow(`${list.name}, tuned for ${changed} of ${repositories}`, after);
}
console.table(table);
