import { join } from 'node:path';
import { statOf } from '../../shared/files';
import { type Checkout, runGitWithWarnings, splitOutput } from './checkout';

/** One move of HEAD or of a branch. */
export interface LogEntry {
  /** git logs whole seconds, so the move lies between these two times. */
  earliest: number;
  latest: number;
  commit: string;
  /** Such as `commit: Fix the cart` or `checkout: moving from main to fix`. */
  message: string;
  /** The branch that was checked out afterwards. */
  branch?: string;
  /** The entries that followed it have expired. */
  gapFollows?: boolean;
}

interface Period {
  from: number;
  to: number;
}

/** A part of a session on one branch. Without a name, today's branch is assumed. */
export interface BranchPeriod extends Period {
  branch?: string;
}

/** How a branch moved during a period. */
export interface BranchLog {
  /** The commit at which it stood when the period began. */
  start?: string;
  entries: LogEntry[];
  /** `repository`: the branch is gone, so the entries are the commits of all branches. */
  source: 'reflog' | 'branch' | 'repository';
}

/** File times come from a clock that ticks more coarsely than the client's. */
const CLOCK_TICK_MS = 10;

/** The moves of HEAD, oldest first. Those during the session are dated more exactly, and checked for gaps. */
export async function readHeadLog(checkout: Checkout, session: Period): Promise<LogEntry[]> {
  const log = (await readReflogs(checkout, ['HEAD'])).get('HEAD') ?? [];
  await markGaps(checkout, log, session);
  const last = log.pop();
  if (last) log.push(narrowToFileTime(last, join(checkout.gitFolder, 'logs/HEAD')));
  const entries = log.map((entry) => (entry.latest < session.from ? entry : narrowToCommitTime(entry, checkout)));
  // Only a checkout's message names branches, so they are traced backwards from today's.
  const today = await checkout.git(['symbolic-ref', '--quiet', 'HEAD']).catch(() => '');
  let branch = /^refs\/heads\/(.*)/.exec(today)?.[1];
  for (const entry of entries.toReversed()) {
    entry.branch = branch;
    const before = /^(?:checkout: moving from |Branch: renamed refs\/heads\/)(\S+) to /.exec(entry.message)?.[1];
    if (before) branch = /^[\da-f]{40,}$/.test(before) ? undefined : before;
  }
  return entries;
}

/** `undefined` if the branch's reflog does not reach back to the period. */
export async function readBranchLog(checkout: Checkout, period: BranchPeriod): Promise<BranchLog | undefined> {
  const { branch, from, to } = period;
  const ref = `refs/heads/${branch}`;
  const log = (branch && (await readReflogs(checkout, [ref])).get(ref)) || [];
  if (!log[0] || log[0].earliest > from) return undefined;
  const first = Math.max(
    0,
    log.findLastIndex(({ latest }) => latest < from),
  );
  const during = log.slice(first + 1).filter(({ earliest }) => earliest <= to);
  const entries = during.map((entry) => narrowToCommitTime({ ...entry, branch }, checkout));
  return { start: log[first]?.commit, entries, source: 'reflog' };
}

/** A substitute for the reflog, made from the dates of commits. */
export async function inferLog(checkout: Checkout, { branch, from, to }: BranchPeriod): Promise<BranchLog> {
  const list = async (...selection: string[]) => {
    const args = ['rev-list', '--reverse', '--no-commit-header', '--format=%H %ct %s', ...selection, '--'];
    return splitOutput(await checkout.git(args).catch(() => '')).map((line) => {
      const [commit = '', seconds, ...subject] = line.split(' ');
      const entry = { ...duringSecond(Number(seconds)), commit, branch, message: `commit: ${subject.join(' ')}` };
      return narrowToCommitTime(entry, checkout);
    });
  };
  const during = [`--max-age=${toSeconds(from)}`, `--min-age=${toSeconds(to)}`];
  const tip = branch ? await findBranch(checkout, branch) : 'HEAD';
  if (!tip) return { entries: await list(...during, '--all', '--reflog'), source: 'repository' };
  const [earlier] = await list('--first-parent', '-1', `--min-age=${toSeconds(from) - 1}`, tip);
  return { start: earlier?.commit, entries: await list('--first-parent', ...during, tip), source: 'branch' };
}

/** The tip of a branch, or of its copy on a remote. */
export async function findBranch(checkout: Checkout, branch: string): Promise<string | undefined> {
  const refs = [`refs/heads/${branch}`, `refs/remotes/*/${branch}`];
  return splitOutput(await checkout.git(['for-each-ref', '--format=%(objectname)', ...refs]).catch(() => ''))[0];
}

/** Returns a function from a time to the branches and tags at that time. Gates compare with refs such as `origin/main`. */
export async function readRefHistory(checkout: Checkout): Promise<(time: number) => Map<string, string>> {
  const format = '--format=%(refname) %(objectname) %(creatordate:unix)';
  const listing = await checkout
    .git(['for-each-ref', format, 'refs/heads', 'refs/remotes', 'refs/tags'])
    .catch(() => '');
  const refs = splitOutput(listing).map((line) => {
    const [name = '', today = '', seconds] = line.split(' ');
    return { name, today, createdAt: Number(seconds) * 1000 };
  });
  const logs = await readReflogs(
    checkout,
    refs.map(({ name }) => name),
  );
  const { commits } = await resolveAt(
    checkout,
    Array.from(logs, ([name, log]) => [name, (log[0]?.earliest ?? 0) - 1]),
  );
  // Before its reflog begins, git gives a ref's earlier value, or its first value if the ref did not exist yet.
  const beforeLog = new Map(
    Array.from(logs, ([name, log], index) => [name, commits[index] === log[0]?.commit ? undefined : commits[index]]),
  );

  return (time) => {
    const values = new Map<string, string>();
    for (const { name, today, createdAt } of refs) {
      const log = logs.get(name);
      const value = log ? (log.findLast(({ earliest }) => earliest <= time)?.commit ?? beforeLog.get(name)) : today;
      if (value && !(name.startsWith('refs/tags/') && createdAt > time)) values.set(name, value);
    }
    return values;
  };
}

/** The reflog of each ref that has one, oldest first. It is read through git, since a reftable repository has no `logs`. */
async function readReflogs(checkout: Checkout, refs: string[]): Promise<Map<string, LogEntry[]>> {
  const logs = new Map<string, LogEntry[]>();
  if (refs.length === 0) return logs;
  const args = ['log', '--walk-reflogs', '--no-show-signature', '--date=unix', '--format=%H %gD %gs', '--stdin', '--'];
  const output = await checkout.git(args, `${refs.join('\n')}\n`).catch(() => '');
  for (const line of splitOutput(output).reverse()) {
    const [, commit, ref = '', seconds, message = ''] = /^(\w+) (\S+)@\{(\d+)\} (.*)$/s.exec(line) ?? [];
    if (!commit) continue;
    if (!logs.has(ref)) logs.set(ref, []);
    logs.get(ref)?.push({ ...duringSecond(Number(seconds)), commit, message });
  }
  return logs;
}

/**
 * Entries can be missing from the listing in two ways. If they expired, git warns of a gap when it is asked about
 * their time. If their commit is gone, git answers with that commit.
 */
async function markGaps(checkout: Checkout, log: LogEntry[], session: Period): Promise<void> {
  const intervals = log.flatMap((entry, index) => {
    const end = (log[index + 1]?.earliest ?? session.to + 1) - 1;
    return end >= Math.max(entry.earliest, session.from) && entry.earliest <= session.to ? [{ entry, end }] : [];
  });
  const { commits, warnings } = await resolveAt(
    checkout,
    intervals.map(({ end }) => ['HEAD', end]),
  );
  const gaps = Array.from(warnings.matchAll(/has gap after (.*)/g), ([, date = '']) => Date.parse(date));
  for (const [index, { entry }] of intervals.entries()) {
    entry.gapFollows = gaps.includes(entry.earliest) || commits[index] !== entry.commit;
  }
}

/** The commit of each ref at a time. `undefined` where it is gone. */
async function resolveAt({ commonFolder, gitFolder }: Checkout, queries: [ref: string, time: number][]) {
  if (queries.length === 0) return { commits: [], warnings: '' };
  const input = queries.map(([ref, time]) => `${ref}@{${toSeconds(time)} +0000}\n`).join('');
  const options = { cwd: commonFolder, env: { GIT_DIR: gitFolder }, input };
  const { stdout, stderr } = await runGitWithWarnings(['cat-file', '--batch-check=%(objectname)'], options);
  return { commits: splitOutput(stdout).map((line) => (line.includes(' ') ? undefined : line)), warnings: stderr };
}

function toSeconds(time: number): number {
  return Math.floor(time / 1000);
}

function duringSecond(seconds: number): Pick<LogEntry, 'earliest' | 'latest'> {
  return { earliest: seconds * 1000, latest: seconds * 1000 + 999 };
}

/** A commit that is not yet packed has its own file, whose time has milliseconds. */
function narrowToCommitTime(entry: LogEntry, { commonFolder }: Checkout): LogEntry {
  const path = join(commonFolder, 'objects', entry.commit.slice(0, 2), entry.commit.slice(2));
  return entry.message.startsWith('commit') ? narrowToFileTime(entry, path) : entry;
}

function narrowToFileTime(entry: LogEntry, file: string): LogEntry {
  const written = statOf(file)?.mtimeMs;
  if (!written || written < entry.earliest - CLOCK_TICK_MS || written > entry.latest) return entry;
  return { ...entry, earliest: written, latest: written + CLOCK_TICK_MS };
}
