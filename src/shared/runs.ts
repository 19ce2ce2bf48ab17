import type { Selection } from './history';

export const VERDICTS = ['block', 'allow', 'error', 'skipped'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What a candidate hook made of one stop. */
export interface Outcome {
  verdict: Verdict;
  /** The feedback of a block, the cause of an error, or why the stop was skipped. */
  reason: string | null;
  durationMs?: number;
  /** The transcript was gone, so the hook got a minimal one made from the database. */
  minimalTranscript?: boolean;
  /** How far a rebuilt workspace can be trusted. */
  fidelity?: 'exact' | 'doubtful';
  doubt?: string;
}

/** One hook replayed over a set of stops. */
export interface Run {
  id: number;
  /** The hook as the user would name it. */
  hook: string;
  startedAt: number;
  /** `null` while stops are left, as after Ctrl-C. */
  finishedAt: number | null;
  selection: Selection;
  workspace: 'empty' | 'rebuild';
  /** The text of the pattern list, where the hook is one. */
  list: string | null;
}
