import { resolve } from 'node:path';
import { applyChange } from '../../transcript/changes/apply-change';
import { covers } from '../paths';
import type { StepOf } from './steps';
import type { Tracking } from './tracking';

/** `git status` tells which files differed from the commit, though not how. */
export async function trackStatus(tracking: Tracking, status: StepOf<'status'>): Promise<void> {
  const { ledger, paths, repository } = tracking;
  const base = status.fromTop ? paths.root : (status.folder ?? paths.root);
  const listed = status.files.flatMap(({ state, path: name }) => {
    const path = paths.within(resolve(base, name));
    return path === undefined ? [] : [{ state, path }];
  });

  const unknown: string[] = [];
  for (const { state, path } of listed) {
    if (await isAccountedFor(tracking, path)) continue;
    const content = state.includes('D') ? null : repository.untouchedSince(path, status.time);
    if (content !== undefined) ledger.reveal(path, content);
    else if (ledger.doubtsOn(path).length === 0) unknown.push(path);
  }
  for (const path of unknown) ledger.doubtSinceKnown(path);
  if (status.complete)
    await trackClean(
      tracking,
      listed.map(({ path }) => path),
    );
  else ledger.doubt({ reason: 'more files were uncommitted than the transcript lists' });
  for (const path of unknown) {
    ledger.doubt({
      reason: `${path} had uncommitted changes that this session does not show`,
      path,
      awaitsContent: true,
    });
  }
  if (!status.call && unknown.length > 0) await guessLeftovers(tracking, unknown);
}

async function isAccountedFor(tracking: Tracking, path: string): Promise<boolean> {
  const { changes, staged, tree } = tracking.ledger;
  if (!changes.has(path)) return [...changes.keys()].some((changed) => covers(path, changed));
  return staged.has(path) || !(await tracking.isSame(changes.get(path), tree.get(path)));
}

/** What is uncommitted as a session begins is most often what the one before it left, as after `/clear`. */
async function guessLeftovers(tracking: Tracking, unknown: string[]): Promise<void> {
  const { ledger } = tracking;
  for (const edit of tracking.earlierEdits()) {
    const path = await tracking.follow(edit.path);
    if (!path || !unknown.some((listed) => covers(listed, path))) continue;
    const data = applyChange(edit.before ?? (await tracking.textOf(ledger.current(path))), edit.change);
    if (data !== undefined) ledger.revise('changes', path, ledger.withText(path, data));
  }
}

/** No file differs from the commit, except these. */
export async function trackClean(tracking: Tracking, except: string[] = []): Promise<void> {
  const { ledger } = tracking;
  for (const [path, content] of [...ledger.changes]) {
    if (except.some((listed) => covers(listed, path))) continue;
    const committed = ledger.tree.get(path);
    if (!committed && (await tracking.repository.isIgnored(path))) continue;
    if (!(await tracking.isSame(content, committed))) ledger.reveal(path, committed ?? null);
    ledger.set(path, undefined);
    ledger.revise('staged', path, undefined);
  }
  ledger.confirmAllBut(except);
}
