import { basename, join } from 'node:path';
import { covers } from '../paths';
import type { Changes } from './ledger';
import type { StepOf } from './steps';
import type { Tracking } from './tracking';

export async function trackWrite(tracking: Tracking, { paths, folder, by }: StepOf<'write'>): Promise<void> {
  const { ledger } = tracking;
  const command = by ? `\`${by}\`` : 'a shell command';
  if (!paths) {
    if (folder !== undefined && tracking.paths.within(folder) === undefined) return;
    tracking.isAllStaged = false;
    return ledger.doubt({ reason: `${command} may have changed files` });
  }
  for (const path of tracking.inProject(paths)) {
    if (!ledger.current(path) && (await tracking.repository.isIgnored(path))) continue;
    if (!by?.startsWith('git')) tracking.isAllStaged = false;
    ledger.doubt({ reason: `${command} may have changed ${path || 'files'}`, path: path || undefined });
  }
}

export function trackRemove(tracking: Tracking, { paths }: StepOf<'remove'>): void {
  const { ledger } = tracking;
  for (const path of tracking.inProject(paths).flatMap((pattern) => ledger.filesAt(pattern))) ledger.set(path, null);
}

export function trackCopy({ ledger, paths }: Tracking, step: StepOf<'copy'>): void {
  const [from, named] = [paths.within(step.from), paths.within(step.to)];
  if (!from || named === undefined || /[*?]/.test(from)) return;
  const isFolder = !ledger.current(named) && ledger.filesAt(named).length > 0;
  const to = isFolder ? join(named, basename(from)) : named;
  for (const path of ledger.filesAt(from)) ledger.set(to + path.slice(from.length), ledger.current(path));
}

export async function trackStage(tracking: Tracking, { paths, untracked }: StepOf<'stage'>): Promise<void> {
  const { ledger } = tracking;
  const isNamed = namedBy(tracking, paths);
  for (const [path, content] of ledger.changes) {
    if (isNamed(path) && (await isTakenByGit(tracking, path, untracked))) ledger.revise('staged', path, content);
  }
  if (untracked && isNamed('')) tracking.isAllStaged = true;
}

export function trackUnstage(tracking: Tracking, { paths }: StepOf<'unstage'>): void {
  tracking.isAllStaged = false;
  const { ledger } = tracking;
  for (const path of [...ledger.staged.keys()].filter(namedBy(tracking, paths)))
    ledger.revise('staged', path, undefined);
}

/** Files go back to their staged copies, or to the commit. */
export function trackRestore(tracking: Tracking, { paths }: { paths?: string[] }): void {
  const { ledger } = tracking;
  const candidates = new Set([...ledger.changes.keys(), ...tracking.inProject(paths ?? [])]);
  for (const path of [...candidates].filter(namedBy(tracking, paths))) {
    if (isTracked(tracking, path)) ledger.set(path, ledger.staged.get(path));
  }
}

/** Drops every change to a tracked file, and with `untracked` to the others too. Gives what was dropped. */
export async function dropChanges(tracking: Tracking, untracked = false): Promise<Changes> {
  const { ledger } = tracking;
  const dropped: Changes = new Map();
  for (const [path, content] of ledger.changes) {
    if (await isTakenByGit(tracking, path, untracked)) dropped.set(path, content);
  }
  for (const path of dropped.keys()) {
    ledger.revise('changes', path, undefined);
    ledger.revise('staged', path, undefined);
  }
  tracking.isAllStaged = false;
  return dropped;
}

export function trackUnstash({ ledger, stashes }: Tracking): void {
  const stash = stashes.pop();
  if (!stash) ledger.doubt({ reason: '`git stash pop` brought back changes from outside the session' });
  for (const [path, content] of stash ?? []) ledger.revise('changes', path, content);
}

async function isTakenByGit(tracking: Tracking, path: string, untracked: boolean): Promise<boolean> {
  return isTracked(tracking, path) || (untracked && !(await tracking.repository.isIgnored(path)));
}

function isTracked({ ledger }: Tracking, path: string): boolean {
  return ledger.tree.has(path) || ledger.staged.has(path);
}

/** No paths at all, like `/`, name every file. */
function namedBy(tracking: Tracking, paths = ['/']): (path: string) => boolean {
  const patterns = paths.includes('/') ? [''] : tracking.inProject(paths);
  return (path) => patterns.some((pattern) => covers(pattern, path));
}
