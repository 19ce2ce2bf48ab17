import type { BlockingStats, ExemptionStats, PatternStats } from '../analysis/pattern-stats';
import { formatPercent, plural } from './format';
import type { Block } from './layout/document';
import type { Table } from './layout/table';

/** The built-in list has hundreds of patterns, and nobody who runs it has asked about any one of them. */
const BUILT_IN_ROWS = 8;
/** In a list this short, a pattern that matched nothing is news. */
const SHORT_LIST = 20;

export function renderPatternStats({ builtIn, block, allow }: PatternStats): Block[] {
  const limit = builtIn ? BUILT_IN_ROWS : Infinity;
  const blocking = block.filter(({ hits }) => hits > 0 || block.length <= SHORT_LIST).slice(0, limit);
  const exempting = allow.filter(({ hits }) => hits > 0).slice(0, limit);
  const rest = [...block, ...allow].filter(({ hits }) => hits > 0).length - blocking.length - exempting.length;
  return [
    ...(blocking.length > 0 ? [{ table: blockingTable(blocking) }] : []),
    ...(exempting.length > 0 ? [{ table: exemptionTable(exempting) }] : []),
    ...(rest > 0 ? [{ text: `${plural(rest, 'more pattern')} matched; --json has all.`, tone: 'faint' as const }] : []),
  ];
}

function blockingTable(rows: BlockingStats[]): Table {
  return {
    columns: [
      { title: 'Pattern', clip: 'end' },
      ...['Hits', 'Caught', 'Wrong', 'Precision', 'Only it caught'].map((title) => ({ title })),
    ],
    rows: rows.map(({ pattern, hits, caught, wrong, precision, soleCatches }) => [
      pattern,
      hits,
      caught,
      wrong,
      { text: formatPercent(precision, 0), value: precision },
      soleCatches,
    ]),
  };
}

function exemptionTable(rows: ExemptionStats[]): Table {
  return {
    columns: [
      { title: 'Exemption', clip: 'end' },
      ...['Hits', 'Catches hidden', 'Wrong spared'].map((title) => ({ title })),
    ],
    rows: rows.map(({ family, pattern, hits, hiddenCatches, spared }) => [
      pattern.startsWith('when: ') ? pattern : `${family}: ${pattern}`,
      hits,
      hiddenCatches,
      spared,
    ]),
  };
}
