import type { Decision } from '../patterns/decide';
import type { Pattern, PatternList } from '../patterns/list';
import { BUILT_IN_NAME } from '../patterns/load';
import { isException } from '../patterns/match';
import { getOrAdd } from '../shared/collections';
import { isNeedless, type StopFacts } from '../shared/history';
import { ratio } from './rates';

interface PatternRow {
  pattern: string;
  family: string;
  scope: Pattern['scope'];
  line: number;
  /** The stops that it matched. An exemption counts only where a blocking pattern matched too. */
  hits: number;
}

export interface BlockingStats extends PatternRow {
  /** Its hits that ended as blocks, by reply. */
  caught: number;
  wrong: number;
  precision: number | null;
  /** The catches that no other pattern makes. */
  soleCatches: number;
}

export interface ExemptionStats extends PatternRow {
  safety: boolean;
  /** The needless stops that it let through, and those of them that no other exemption would have. */
  hiddenCatches: number;
  soleHiddenCatches: number;
  /** The wrong blocks that it prevented. */
  spared: number;
}

/** Every pattern that is switched on, those with the most hits first. */
export interface PatternStats {
  builtIn: boolean;
  block: BlockingStats[];
  allow: ExemptionStats[];
}

const NO_COUNTS = { hits: 0, needless: 0, sole: 0, others: 0 };

/** `decisions` are those of `stops`, in the same order. */
export function patternStats(
  list: PatternList,
  stops: Pick<StopFacts, 'reply'>[],
  decisions: Decision[],
): PatternStats {
  const counts = new Map<Pattern, typeof NO_COUNTS>();
  decisions.forEach(({ verdict, hits }, index) => {
    const stop = stops[index];
    const matched = [...new Set(hits.map(({ pattern }) => pattern))];
    const deciding = matched.filter(({ family }) => family.effect === verdict);
    for (const pattern of matched) {
      const count = getOrAdd(counts, pattern, () => ({ ...NO_COUNTS }));
      count.hits += 1;
      if (!stop?.reply || !deciding.includes(pattern)) continue;
      count[isNeedless(stop) ? 'needless' : 'others'] += 1;
      if (isNeedless(stop) && deciding.length === 1) count.sole += 1;
    }
  });

  const rowsOf = <Row>(patterns: Pattern[], figures: (count: typeof NO_COUNTS, pattern: Pattern) => Row) =>
    patterns
      .filter(({ scope }) => !isException(scope))
      .map((pattern) => {
        const { text, family, scope, line } = pattern;
        const count = counts.get(pattern) ?? NO_COUNTS;
        return { pattern: text, family: family.name, scope, line, hits: count.hits, ...figures(count, pattern) };
      })
      .sort((one, other) => other.hits - one.hits);
  return {
    builtIn: list.name === BUILT_IN_NAME,
    block: rowsOf(list.block.patterns, ({ needless, others, sole }) => ({
      caught: needless,
      wrong: others,
      precision: ratio(needless, needless + others),
      soleCatches: sole,
    })),
    allow: rowsOf(list.allow.patterns, ({ needless, others, sole }, { family }) => ({
      safety: family.safety,
      hiddenCatches: needless,
      soleHiddenCatches: sole,
      spared: others,
    })),
  };
}
