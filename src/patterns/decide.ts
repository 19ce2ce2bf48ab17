import type { Condition, HookInput, Pattern, PatternSet, Rules } from './list';
import { findHits, type Hit } from './match';
import { type Prose, readProse } from './prose';

export interface Judgement {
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
export function createJudge({ block, allow, reason }: Rules): (input: HookInput) => Judgement {
  const [blockExtent, allowExtent] = [extentOf(block), extentOf(allow)];
  const conditions = allow.patterns.filter(({ test }) => test.kind === 'condition');

  function findExemptions(input: HookInput, prose: Prose, blocks: Hit[]): Hit[] {
    const enough = blockExtent === 'whole' || allowExtent === 'ending';
    const holds = ({ test }: Pattern) => test.kind === 'condition' && HOLDS[test.condition](input);
    return [
      ...findHits(allow, enough ? prose : readProse(prose.message, 'whole'), blocks),
      ...conditions.filter(holds).map((pattern) => ({ pattern, start: 0, end: 0 })),
    ];
  }

  return (input) => {
    const message = input.stop_hook_active ? null : input.last_assistant_message;
    const prose = readProse(message ?? '', blockExtent);
    const blocks = findHits(block, prose);
    const exemptions = blocks.length > 0 ? findExemptions(input, prose, blocks) : [];
    return blocks.length > 0 && exemptions.length === 0
      ? { verdict: 'block', reason, hits: blocks }
      : { verdict: 'allow', reason: null, hits: [...blocks, ...exemptions] };
  };
}

function extentOf({ patterns }: PatternSet): 'whole' | 'ending' {
  return patterns.some(({ scope }) => scope === 'anywhere') ? 'whole' : 'ending';
}
