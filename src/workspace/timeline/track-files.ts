import { basename, join } from 'node:path';
import { applyChange, usesCrlf } from '../../transcript/changes/apply-change';
import type { NumberedLine } from '../../transcript/changes/types';
import type { EventOf, TimelineEvent } from './events';
import type { HeadMove } from './head-moves';
import { dropChanges, trackMove, trackRestore, trackStage, trackStatus, trackUnstage, trackUnstash } from './track-git';
import { normalize, type Tracker } from './tracker';

/** Applies the moves of HEAD that belong to the event at `at`, and then the event. */
export async function track(
  tracker: Tracker,
  events: TimelineEvent[],
  at: number,
  moves: HeadMove[],
): Promise<unknown> {
  tracker.history.at = at;
  for (const move of moves) await trackMove(tracker, move);
  const event = events[at];
  switch (event?.type) {
    case 'edit':
      return trackEdit(tracker, event);
    case 'file':
      return trackFile(tracker, event);
    case 'lines':
      return trackLines(tracker, event);
    case 'write':
      return trackWrite(tracker, event);
    case 'remove':
      return trackRemove(tracker, event);
    case 'copy':
      return trackCopy(tracker, event);
    case 'stage':
      return trackStage(tracker, event);
    case 'unstage':
      return trackUnstage(tracker, event);
    case 'restore':
      return trackRestore(tracker, event);
    case 'git':
      return event.paths && moves.length === 0 && !event.call?.unfinished && trackRestore(tracker, event);
    case 'stash':
      return tracker.stashes.push(await dropChanges(tracker, event.untracked));
    case 'unstash':
      return trackUnstash(tracker);
    case 'discard':
      return dropChanges(tracker);
    case 'status':
      return trackStatus(tracker, event);
    case 'prompt':
      return event.rewinds && trackRewind(tracker, events, event.rewinds);
    default:
      return undefined;
  }
}

/** The person chooses whether a rewind also restores files, and the transcript does not say which. */
function trackRewind({ history }: Tracker, events: TimelineEvent[], since: number): void {
  const edited = history.revisions.filter(({ at, area }) => area === 'changes' && (events[at]?.time ?? 0) > since);
  for (const path of new Set(edited.map((each) => each.path))) {
    history.doubt({ reason: `a rewind may have undone the changes to ${path}`, path });
  }
}

async function trackEdit(tracker: Tracker, edit: EventOf<'edit'>): Promise<void> {
  const { history } = tracker;
  const path = await tracker.follow(edit.path);
  if (!path) {
    const link = tracker.paths.within(edit.path);
    if (link) history.doubt({ reason: `${link} was edited through a symlink that leaves the project`, path: link });
    return;
  }
  tracker.isAllStaged = false;
  const before =
    edit.before === undefined
      ? await tracker.textOf(history.current(path))
      : await checkText(tracker, path, edit.before);
  const data = applyChange(before, edit.change);
  if (data === undefined) {
    history.doubtSinceKnown(path);
    history.doubt({ reason: `an edit of ${path} does not fit the rebuilt file`, path });
    return;
  }
  history.revise('changes', path, history.withText(path, data));
  if (edit.before !== undefined || 'text' in edit.change) history.confirm(path);
}

async function trackFile(tracker: Tracker, file: EventOf<'file'>): Promise<void> {
  const path = await pathToCheck(tracker, file.path);
  if (path) await checkText(tracker, path, file.text);
}

/** A few lines cannot correct the rebuilt file, but they can show that it is wrong. */
async function trackLines(tracker: Tracker, seen: EventOf<'lines'>): Promise<void> {
  const path = (seen.lines.length > 0 || seen.length !== undefined) && (await pathToCheck(tracker, seen.path));
  if (!path) return;
  const { history } = tracker;
  const text = normalize((await tracker.textOf(history.current(path))) ?? '');
  const agrees = holdsLines(text, seen.lines) && (seen.length ?? text.length) === text.length;
  if (agrees || history.doubtsOn(path).length > 0) return;
  history.doubtSinceKnown(path);
  history.doubt({ reason: `${path} differs from what the client saw of it`, path });
}

/** Logs and build output get read too, but they are no part of the rebuild unless the session wrote them. */
async function pathToCheck(tracker: Tracker, recorded: string): Promise<string | undefined> {
  const path = await tracker.follow(recorded);
  return path && (tracker.history.current(path) || !(await tracker.repository.isIgnored(path))) ? path : undefined;
}

/** Corrects the rebuilt file if it differs from the text in a record. Returns the file's text. */
async function checkText(tracker: Tracker, path: string, seen: string): Promise<string> {
  const { history } = tracker;
  const rebuilt = await tracker.textOf(history.current(path));
  const isGuess = history.doubtsOn(path).some(({ awaitsContent }) => awaitsContent);
  if (rebuilt !== undefined && normalize(rebuilt) === normalize(seen) && !isGuess) {
    history.confirm(path);
    return rebuilt;
  }
  const data = rebuilt && usesCrlf(rebuilt) ? seen.replace(/\r?\n/g, '\r\n') : seen;
  history.correct(path, history.withText(path, data), { fromStart: true });
  return data;
}

/** Patches and snippets show tabs as spaces. */
function holdsLines(text: string, lines: NumberedLine[]): boolean {
  const own = text.split('\n');
  const bare = (line = '') => line.replace(/\s/g, '');
  return lines.every(([number, line]) => bare(own[number - 1]) === bare(line));
}

async function trackWrite(tracker: Tracker, { paths, folder, by }: EventOf<'write'>): Promise<void> {
  const { history } = tracker;
  const command = by ? `\`${by}\`` : 'a shell command';
  if (!paths) {
    if (folder !== undefined && tracker.paths.within(folder) === undefined) return;
    tracker.isAllStaged = false;
    return history.doubt({ reason: `${command} may have changed files` });
  }
  for (const path of tracker.inProject(paths)) {
    if (!history.current(path) && (await tracker.repository.isIgnored(path))) continue;
    if (!by?.startsWith('git')) tracker.isAllStaged = false;
    history.doubt({ reason: `${command} may have changed ${path || 'files'}`, path: path || undefined });
  }
}

function trackRemove(tracker: Tracker, { paths }: EventOf<'remove'>): void {
  const { history } = tracker;
  for (const path of tracker.inProject(paths).flatMap((pattern) => history.filesAt(pattern))) history.set(path, null);
}

function trackCopy({ history, paths }: Tracker, event: EventOf<'copy'>): void {
  const [from, named] = [paths.within(event.from), paths.within(event.to)];
  if (!from || named === undefined || /[*?]/.test(from)) return;
  const isFolder = !history.current(named) && history.filesAt(named).length > 0;
  const to = isFolder ? join(named, basename(from)) : named;
  for (const path of history.filesAt(from)) history.set(to + path.slice(from.length), history.current(path));
}
