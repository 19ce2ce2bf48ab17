import type { RecordMeta } from '../shared/history';

/** Keeps the order within each session. */
export function bySession<Item extends RecordMeta>(items: Item[]): Map<string, Item[]> {
  const sessions = new Map<string, Item[]>();
  for (const item of items) {
    const session = sessions.get(item.sessionId);
    if (session) session.push(item);
    else sessions.set(item.sessionId, [item]);
  }
  return sessions;
}

/** Works on `jobs` sessions at a time, the longest first, so that no long one is left to run alone at the end. */
export async function eachSession<Item>(
  sessions: Item[][],
  jobs: number,
  work: (session: Item[], signal: AbortSignal) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const queue = sessions.toSorted((one, other) => one.length - other.length);
  const failed = new AbortController();
  const lanes = Array.from({ length: Math.min(jobs, queue.length) }, async () => {
    const either = AbortSignal.any([signal, failed.signal]);
    for (let session = queue.pop(); session && !either.aborted; session = queue.pop()) {
      await work(session, either).catch((error) => failed.abort(error));
    }
  });
  await Promise.all(lanes);
  signal.throwIfAborted();
  failed.signal.throwIfAborted();
}
