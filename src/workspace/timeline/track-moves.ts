import type { Blob, Tree } from '../git/objects';
import type { Move } from './moves';
import { BEFORE_SESSION } from './place-entries';
import { trackClean } from './track-status';
import type { Tracking } from './tracking';

export async function trackMove(tracking: Tracking, move: Move): Promise<void> {
  const { ledger } = tracking;
  if (move.gone) return;
  const tree = await tracking.repository.tree(move.commit);
  const changed = move.at === BEFORE_SESSION ? [] : differences(ledger.tree, tree);
  const keepsFiles = move.cause?.verb === 'reset' && !move.cause.args.some((arg) => /^--(hard|keep|merge)$/.test(arg));

  for (const path of changed) {
    if (keepsFiles) {
      ledger.revise('staged', path, ledger.staged.get(path) ?? ledger.tree.get(path) ?? null);
      ledger.revise('changes', path, ledger.current(path));
      continue;
    }
    ledger.revise('staged', path, undefined);
    if (move.action === 'commit') await trackCommitted(tracking, path, tree.get(path), move);
    else trackCheckedOut(tracking, path, tree.get(path), move);
  }
  ledger.tree = tree;

  if (move.action === 'commit' && move.cause && tracking.isAllStaged) await trackClean(tracking);
  const isForeignReset = move.action === 'reset' && !move.cause && move.at !== BEFORE_SESSION;
  if (isForeignReset) ledger.doubt({ reason: 'git was reset or stashed from outside the session' });
  if (move.unsure) {
    const [from, to] = move.unsure;
    ledger.doubt({ reason: 'HEAD moved within a second of this stop, before or after it', from, to });
  }
}

/** A commit shows what the file held, unless it took an earlier version that had been staged. */
async function trackCommitted(tracking: Tracking, path: string, blob: Blob | undefined, move: Move): Promise<void> {
  const { ledger } = tracking;
  if (!(await tracking.isSame(ledger.current(path), blob))) {
    const staged = ledger.revisions.findLast((each) => each.area === 'staged' && each.path === path && each.content);
    if (staged && ledger.changes.has(path) && (await tracking.isSame(staged.content, blob))) return;
    // What a person commits between turns, they may well have written just then.
    if (move.cause || ledger.doubtsOn(path).length > 0) ledger.reveal(path, blob ?? null);
  }
  ledger.set(path, undefined);
}

function trackCheckedOut({ ledger }: Tracking, path: string, blob: Blob | undefined, move: Move): void {
  const hadChanges = ledger.changes.has(path) && blob !== undefined;
  ledger.set(path, undefined);
  // git refuses to overwrite changes, so they were put aside, and may have come back.
  if (hadChanges && /^(pull|rebase|merge)$/.test(move.action)) {
    ledger.doubt({ reason: `${path} had uncommitted changes during a ${move.action}`, path });
  }
}

function differences(one: Tree, other: Tree): string[] {
  const paths = new Set([...one.keys(), ...other.keys()]);
  return [...paths].filter(
    (path) => one.get(path)?.oid !== other.get(path)?.oid || one.get(path)?.mode !== other.get(path)?.mode,
  );
}
