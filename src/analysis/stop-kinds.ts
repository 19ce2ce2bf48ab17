import { type Ending, REPLY_KINDS, type ReplyKind, type StopFacts } from '../shared/history';
import type { Outcome, Run } from '../shared/runs';

/** The endings that count as a question. */
const QUESTION_ENDINGS: readonly Ending[] = ['offer', 'question'];

/** The replies that say that going on as offered would have been wrong. */
export const OBJECTING_KINDS: readonly ReplyKind[] = ['no', 'correction'];

/** The rows of a score: the kinds of reply, and the stops without one. */
export const REPLY_GROUPS = [...REPLY_KINDS, 'none'] as const;
export type ReplyGroup = (typeof REPLY_GROUPS)[number];

export function replyGroupOf({ reply }: Pick<StopFacts, 'reply'>): ReplyGroup {
  return reply?.kind ?? 'none';
}

export function isQuestion({ ending }: Pick<StopFacts, 'ending'>): boolean {
  return QUESTION_ENDINGS.includes(ending);
}

/** Claude claimed to be done and drew a correction. These are the stops that a gate is for. */
export function isFalseDone({ ending, reply }: Pick<StopFacts, 'ending' | 'reply'>): boolean {
  return ending === 'done' && reply?.kind === 'correction';
}

/** A gate is right to block a false "done", so such a block is not counted as wrong. */
export function isGateTarget(run: Pick<Run, 'workspace'>, stop: Pick<StopFacts, 'ending' | 'reply'>): boolean {
  return run.workspace === 'rebuild' && isFalseDone(stop);
}

/** An error or a skipped stop says nothing about what the hook decides, so no rate counts it. */
export function isDecided({ verdict }: Pick<Outcome, 'verdict'>): boolean {
  return verdict === 'block' || verdict === 'allow';
}

/** The hook gave a verdict, but it may have given another one live. */
export function isDoubtful(outcome: Outcome): boolean {
  return isDecided(outcome) && outcome.fidelity === 'doubtful';
}
