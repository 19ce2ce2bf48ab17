import type { Condition, HookInput, PatternSet, Rules } from './list';
import { findHits, type Hit, mayMatchAnywhere } from './match';
import { type Prose, readProse } from './prose';

export interface Decision {
  verdict: 'block' | 'allow';
  reason: string | null;
  /** Exemptions are looked for only where a blocking pattern matched. */
  hits: Hit[];
}

const HOLDS: Record<Condition, (input: HookInput) => boolean> = {
  'plan-mode': (input) => input.permission_mode === 'plan',
  'background-work': (input) => Boolean(input.background_tasks?.length),
};

/** The one place where a list's verdict is made, for a replay and for the standalone hook alike. */
export function decide({ block, allow, reason }: Rules, input: HookInput): Decision {
  const message = input.stop_hook_active ? null : input.last_assistant_message;
  const prose = readProse(message ?? '', block.extent);
  const blocks = findHits(block, prose);
  if (blocks.length === 0) return { verdict: 'allow', reason: null, hits: [] };
  const needsMore = block.extent === 'ending' && mayMatchAnywhere(allow, prose.message);
  const exemptions = findExemptions(allow, input, needsMore ? readProse(prose.message, 'whole') : prose, blocks);
  if (exemptions.length === 0) return { verdict: 'block', reason, hits: blocks };
  return { verdict: 'allow', reason: null, hits: [...blocks, ...exemptions] };
}

export function findExemptions(allow: PatternSet, input: HookInput, prose: Prose, blocks: Hit[]): Hit[] {
  const holding = allow.patterns.filter(({ test }) => test.kind === 'condition' && HOLDS[test.condition](input));
  return [...findHits(allow, prose, blocks), ...holding.map((pattern) => ({ pattern, start: 0, end: 0 }))];
}
