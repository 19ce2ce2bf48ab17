import type { RecordMeta, Selection } from './history';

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
  /** `doubtful` if the hook may have decided otherwise live. `exact` is given only for a rebuilt workspace. */
  fidelity?: 'exact' | 'doubtful';
  /** The cause of the doubt, and its remedy. */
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

/** Groups by session id, and keeps the order within each session. */
export function bySession<Item extends RecordMeta>(items: Item[]): Map<string, Item[]> {
  const sessions = new Map<string, Item[]>();
  for (const item of items) {
    const session = sessions.get(item.sessionId);
    if (session) session.push(item);
    else sessions.set(item.sessionId, [item]);
  }
  return sessions;
}
