import type { AuditedStop } from './turns';

/** What one stop adds to each figure. A figure and the list of its stops both come from here, so they cannot disagree. */
const MEASURES = {
  calls: ({ trace }) => trace.calls.length,
  blocks: (each) => Number(isBlocked(each)),
  errors: ({ trace }) => trace.errors.length,
  // Hooks run side by side, so a stop waits only for the slowest.
  timeMs: ({ trace }) => trace.calls.reduce((slowest, { durationMs = 0 }) => Math.max(slowest, durationMs), 0),
  capOverrides: ({ trace }) => Number(trace.overridden === true),
  tokensAfterBlocks: (each) => (isBlocked(each) ? (each.trace.followUp?.tokens ?? 0) : 0),
  blocksWithoutTool: (each) => Number(isBlocked(each) && !each.trace.followUp?.toolCalls),
  blocksWithTestChange: (each) => Number(isBlocked(each) && Boolean(each.trace.followUp?.testChanges.length)),
  nudges: (each) => Number(isNudged(each)),
  nudgesAfterBlock: (each) => Number(isNudged(each) && each.chain > 0),
  goalsMet: ({ trace }) => Number(trace.goal?.status === 'met'),
  goalsImpossible: ({ trace }) => Number(trace.goal?.status === 'impossible'),
} satisfies Record<string, (each: AuditedStop) => number>;

export type AuditFigure = keyof typeof MEASURES | 'longestChain';

export interface AuditRow {
  figures: Record<AuditFigure, number>;
  /** The stops that make up each figure. */
  behind: Record<AuditFigure, AuditedStop[]>;
}

export function auditRow(stops: AuditedStop[]): AuditRow {
  const row = { figures: {}, behind: {} } as AuditRow;
  for (const figure of Object.keys(MEASURES) as (keyof typeof MEASURES)[]) {
    const measure = MEASURES[figure];
    row.behind[figure] = stops.filter((each) => measure(each) > 0);
    row.figures[figure] = row.behind[figure].reduce((sum, each) => sum + measure(each), 0);
  }
  // The one figure that is a maximum and no sum.
  row.figures.longestChain = row.behind.blocks.reduce((longest, { chain }) => Math.max(longest, chain), 0);
  row.behind.longestChain = row.behind.blocks.filter(({ chain }) => chain === row.figures.longestChain);
  return row;
}

function isBlocked({ trace }: AuditedStop): boolean {
  return trace.blocks.length > 0;
}

function isNudged({ stop }: AuditedStop): boolean {
  return stop.reply?.kind === 'keep-going' && !stop.headless;
}
