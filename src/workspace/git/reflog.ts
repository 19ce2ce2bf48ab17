import { statSync } from 'node:fs';
import { join } from 'node:path';
import { contentOf } from '../../shared/files';
import type { Checkout } from './checkout';
import { splitOutput } from './run-git';

/** One move of HEAD or of a branch. */
export interface LogEntry {
  /** git logs whole seconds, so the move lies between these two times. */
  earliest: number;
  latest: number;
  /** `null` where there was none. */
  previous: string | null;
  commit: string;
  /** Such as `commit: Fix the cart` or `checkout: moving from main to fix`. */
  message: string;
  /** The branch that was checked out afterwards. */
  branch?: string;
  /** Later entries have expired. */
  gapFollows?: boolean;
}

/** A file's time comes from a clock that ticks more coarsely than the client's. */
const CLOCK_TICK_MS = 10;

/** Read from its file, since `git reflog` leaves out entries whose commit is gone. */
export function readReflog(folder: string, ref: string): LogEntry[] {
  return splitOutput(contentOf(join(folder, 'logs', ref))).flatMap((line) => {
    const [, previous = '', commit, seconds, message = ''] =
      /^(\w+) (\w+) .*?> (\d+) [+-]\d+(?:\t(.*))?$/s.exec(line) ?? [];
    if (!commit || /^0+$/.test(commit)) return [];
    return { ...duringSecond(Number(seconds)), previous: /^0+$/.test(previous) ? null : previous, commit, message };
  });
}

export function duringSecond(seconds: number): Pick<LogEntry, 'earliest' | 'latest'> {
  return { earliest: seconds * 1000, latest: seconds * 1000 + 999 };
}

/** The moves of HEAD. Only a checkout names branches, so they are traced backwards from today's. */
export function readHeadLog({ gitFolder }: Checkout): LogEntry[] {
  const entries = readReflog(gitFolder, 'HEAD');
  const last = entries.pop();
  if (last) entries.push(narrowedBy(join(gitFolder, 'logs/HEAD'), last));
  let branch = /^ref: refs\/heads\/(.*)/.exec(contentOf(join(gitFolder, 'HEAD')))?.[1];
  let leftFrom: string | null = null;
  for (const entry of entries.toReversed()) {
    entry.branch = branch;
    entry.gapFollows = leftFrom !== null && leftFrom !== entry.commit;
    leftFrom = entry.previous;
    const before = /^(?:checkout: moving from |Branch: renamed refs\/heads\/)(\S+) to /.exec(entry.message)?.[1];
    if (before) branch = /^[\da-f]{40,}$/.test(before) ? undefined : before;
  }
  return entries;
}

/** A commit that is not yet packed has a file of its own, whose time tells when in its second it was made. */
export function narrowed(entry: LogEntry, { commonFolder }: Checkout): LogEntry {
  const path = join(commonFolder, 'objects', entry.commit.slice(0, 2), entry.commit.slice(2));
  return entry.message.startsWith('commit') ? narrowedBy(path, entry) : entry;
}

function narrowedBy(file: string, entry: LogEntry): LogEntry {
  const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (!written || written < entry.earliest - CLOCK_TICK_MS || written > entry.latest) return entry;
  return { ...entry, earliest: written, latest: written + CLOCK_TICK_MS };
}
