import { resolve } from 'node:path';
import { applyChange } from '../../transcript/changes/apply-change';
import type { Blob, Tree } from '../git/objects';
import { matchesPath } from '../paths';
import { BEFORE_SESSION, type EventOf } from './events';
import type { Changes } from './file-history';
import type { HeadMove } from './head-moves';
import type { Tracker } from './tracker';

export async function trackMove(tracker: Tracker, move: HeadMove): Promise<void> {
  const { history } = tracker;
  if (move.gone) return;
  const tree = await tracker.repository.tree(move.commit);
  const changed = move.at === BEFORE_SESSION ? [] : differences(history.tree, tree);
  const keepsFiles = move.cause?.verb === 'reset' && !move.cause.args.some((arg) => /^--(hard|keep|merge)$/.test(arg));

  for (const path of changed) {
    if (keepsFiles) {
      history.revise('staged', path, history.staged.get(path) ?? history.tree.get(path) ?? null);
      history.revise('changes', path, history.current(path));
      continue;
    }
    history.revise('staged', path, undefined);
    if (move.action === 'commit') await trackCommitted(tracker, path, tree.get(path), move);
    else trackCheckedOut(tracker, path, tree.get(path), move);
  }
  history.tree = tree;

  if (move.action === 'commit' && move.cause && tracker.isAllStaged) await trackClean(tracker);
  const isForeignReset = move.action === 'reset' && !move.cause && move.at !== BEFORE_SESSION;
  if (isForeignReset) history.doubt({ reason: 'git was reset or stashed from outside the session' });
  if (move.unsure) {
    const [from, to] = move.unsure;
    history.doubt({ reason: 'HEAD moved within a second of this stop, before or after it', from, to });
  }
}

/** A commit shows what the file held, unless it took an earlier version that had been staged. */
async function trackCommitted(tracker: Tracker, path: string, blob: Blob | undefined, move: HeadMove): Promise<void> {
  const { history } = tracker;
  if (!(await tracker.isSame(history.current(path), blob))) {
    const staged = history.revisions.findLast((each) => each.area === 'staged' && each.path === path && each.content);
    if (staged && history.changes.has(path) && (await tracker.isSame(staged.content, blob))) return;
    // A person who commits between turns may have made the change just then, so earlier stops stay as they are.
    if (move.cause || history.doubtsOn(path).length > 0) history.correct(path, blob ?? null);
  }
  history.set(path, undefined);
}

function trackCheckedOut({ history }: Tracker, path: string, blob: Blob | undefined, move: HeadMove): void {
  const hadChanges = history.changes.has(path) && blob !== undefined;
  history.set(path, undefined);
  // git refuses to overwrite changes, so they were put aside, and may have come back.
  if (hadChanges && /^(pull|rebase|merge)$/.test(move.action)) {
    history.doubt({ reason: `${path} had uncommitted changes during a ${move.action}`, path });
  }
}

function differences(one: Tree, other: Tree): string[] {
  const paths = new Set([...one.keys(), ...other.keys()]);
  return [...paths].filter(
    (path) => one.get(path)?.oid !== other.get(path)?.oid || one.get(path)?.mode !== other.get(path)?.mode,
  );
}

/** `git status` tells which files differed from the commit, though not how. */
export async function trackStatus(tracker: Tracker, status: EventOf<'status'>): Promise<void> {
  const { history, paths, repository } = tracker;
  const base = status.fromTop ? paths.root : (status.folder ?? paths.root);
  const listed = status.files.flatMap(({ state, path: name }) => {
    const path = paths.within(resolve(base, name));
    return path === undefined ? [] : [{ state, path }];
  });

  const unknown: string[] = [];
  for (const { state, path } of listed) {
    if (await isAccountedFor(tracker, path)) continue;
    const content = state.includes('D') ? null : repository.untouchedSince(path, status.time);
    if (content !== undefined) history.correct(path, content);
    else if (history.doubtsOn(path).length === 0) unknown.push(path);
  }
  for (const path of unknown) history.doubtSinceKnown(path);
  if (status.complete)
    await trackClean(
      tracker,
      listed.map(({ path }) => path),
    );
  else history.doubt({ reason: 'more files were uncommitted than the transcript lists' });
  for (const path of unknown) {
    history.doubt({
      reason: `${path} had uncommitted changes that this session does not show`,
      path,
      awaitsContent: true,
    });
  }
  if (!status.call && unknown.length > 0) await applyEarlierSessions(tracker, unknown);
}

async function isAccountedFor(tracker: Tracker, path: string): Promise<boolean> {
  const { changes, staged, tree } = tracker.history;
  if (!changes.has(path)) return [...changes.keys()].some((changed) => matchesPath(path, changed));
  return staged.has(path) || !(await tracker.isSame(changes.get(path), tree.get(path)));
}

/** Uncommitted changes at the start of a session usually come from the previous session, as after `/clear`. */
async function applyEarlierSessions(tracker: Tracker, unknown: string[]): Promise<void> {
  const { history } = tracker;
  for (const edit of tracker.earlierEdits()) {
    const path = await tracker.follow(edit.path);
    if (!path || !unknown.some((listed) => matchesPath(listed, path))) continue;
    const data = applyChange(edit.before ?? (await tracker.textOf(history.current(path))), edit.change);
    if (data !== undefined) history.revise('changes', path, history.withText(path, data));
  }
}

/** Records that no file differs from the commit, except these. */
async function trackClean(tracker: Tracker, except: string[] = []): Promise<void> {
  const { history } = tracker;
  for (const [path, content] of [...history.changes]) {
    if (except.some((listed) => matchesPath(listed, path))) continue;
    const committed = history.tree.get(path);
    if (!committed && (await tracker.repository.isIgnored(path))) continue;
    if (!(await tracker.isSame(content, committed))) history.correct(path, committed ?? null);
    history.set(path, undefined);
    history.revise('staged', path, undefined);
  }
  history.confirmAllBut(except);
}

export async function trackStage(tracker: Tracker, { paths, untracked }: EventOf<'stage'>): Promise<void> {
  const { history } = tracker;
  const isNamed = namedBy(tracker, paths);
  for (const [path, content] of history.changes) {
    if (isNamed(path) && (await isIncluded(tracker, path, untracked))) history.revise('staged', path, content);
  }
  if (untracked && isNamed('')) tracker.isAllStaged = true;
}

export function trackUnstage(tracker: Tracker, { paths }: EventOf<'unstage'>): void {
  tracker.isAllStaged = false;
  const { history } = tracker;
  for (const path of [...history.staged.keys()].filter(namedBy(tracker, paths)))
    history.revise('staged', path, undefined);
}

/** Files go back to their staged copies, or to the commit. */
export function trackRestore(tracker: Tracker, { paths }: { paths?: string[] }): void {
  const { history } = tracker;
  const candidates = new Set([...history.changes.keys(), ...tracker.inProject(paths ?? [])]);
  for (const path of [...candidates].filter(namedBy(tracker, paths))) {
    if (isTracked(tracker, path)) history.set(path, history.staged.get(path));
  }
}

/** Drops every change to a tracked file, and with `untracked` to the others too. Returns what was dropped. */
export async function dropChanges(tracker: Tracker, untracked = false): Promise<Changes> {
  const { history } = tracker;
  const dropped: Changes = new Map();
  for (const [path, content] of history.changes) {
    if (await isIncluded(tracker, path, untracked)) dropped.set(path, content);
  }
  for (const path of dropped.keys()) {
    history.revise('changes', path, undefined);
    history.revise('staged', path, undefined);
  }
  tracker.isAllStaged = false;
  return dropped;
}

export function trackUnstash({ history, stashes }: Tracker): void {
  const stash = stashes.pop();
  if (!stash) history.doubt({ reason: '`git stash pop` brought back changes from outside the session' });
  for (const [path, content] of stash ?? []) history.revise('changes', path, content);
}

async function isIncluded(tracker: Tracker, path: string, untracked: boolean): Promise<boolean> {
  return isTracked(tracker, path) || (untracked && !(await tracker.repository.isIgnored(path)));
}

function isTracked({ history }: Tracker, path: string): boolean {
  return history.tree.has(path) || history.staged.has(path);
}

/** Tests whether a file is among a command's paths. No paths, or `/`, means every file. */
function namedBy(tracker: Tracker, paths = ['/']): (path: string) => boolean {
  const patterns = paths.includes('/') ? [''] : tracker.inProject(paths);
  return (path) => patterns.some((pattern) => matchesPath(pattern, path));
}
