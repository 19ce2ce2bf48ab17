import { operandsOf } from '../../shared/shell';
import type { Checkout } from '../git/checkout';
import { type BranchPeriod, findBranch, inferLog, type LogEntry, readBranchLog, readHeadLog } from '../git/history';
import type { ObjectStore } from '../git/objects';
import { BEFORE_SESSION, type EventOf, type TimelineEvent } from './events';

/** What was checked out from one event of a session on. */
export interface HeadMove extends Pick<PlacedEntry, 'at' | 'cause' | 'unsure' | 'branch'> {
  /** `null` before the first commit. */
  commit: string | null;
  /** The first word of git's log message, such as `commit`, `checkout` or `reset`. */
  action: string;
  doubt?: string;
  /** Why the commit is not available. */
  gone?: string;
}

/** The moves of HEAD in a session, in order, the first being where it began. */
export async function findHeadMoves(
  events: TimelineEvent[],
  checkout: Checkout,
  objects: ObjectStore,
): Promise<HeadMove[]> {
  const { moves, log } = (await fromReflog(events, checkout)) ?? (await fromBranches(events, checkout, objects));
  await addStatedCommits(moves, events, log, objects);
  for (const move of moves) {
    if (move.commit === null || move.gone) continue;
    if (!(await objects.findCommit(move.commit)))
      move.gone = `commit ${move.commit.slice(0, 7)} is gone from the repository`;
  }
  return moves;
}

/** Moves of HEAD, with the reflog entries that they come from. */
interface LoggedMoves {
  moves: HeadMove[];
  log: LogEntry[];
}

/** `undefined` if HEAD's reflog does not reach back to the session, or shows other branches than the transcript does. */
async function fromReflog(events: TimelineEvent[], checkout: Checkout): Promise<LoggedMoves | undefined> {
  if (checkout.isRemoved) return undefined;
  const log = await readHeadLog(checkout, { from: events[0]?.time ?? 0, to: events.at(-1)?.time ?? 0 });
  const placed = placeEntries(log, events);
  const first = placed.findLastIndex(({ at }) => at === BEFORE_SESSION);
  const moves = placed
    .slice(Math.max(first, 0))
    .map((entry) => toMove(entry, entry.gapFollows ? 'the reflog has a gap here' : undefined));
  if (first < 0) {
    if (!placed[0]?.message.startsWith('commit (initial)')) return undefined;
    const doubt = 'the repository had no commit yet';
    moves.unshift({ at: BEFORE_SESSION, commit: null, branch: placed[0].branch, action: 'checkout', doubt });
  }

  const { branch } = branchPeriodsOf(events)[0] ?? {};
  const wasNamed = (entry: LogEntry) => entry.message.startsWith(`Branch: renamed refs/heads/${branch} `);
  if (!branch || moves.some((move) => move.branch === branch) || log.some(wasNamed)) return { moves, log };
  if (await findBranch(checkout, branch)) return undefined;
  const doubt = `the session was on ${branch}, which the reflog does not show`;
  return { moves: moves.map((move) => ({ ...move, doubt })), log };
}

/** Follows the branches that the transcript names: by each one's own reflog, or else by the dates of its commits. */
async function fromBranches(events: TimelineEvent[], checkout: Checkout, objects: ObjectStore): Promise<LoggedMoves> {
  const found: LoggedMoves = { moves: [], log: [] };
  for (const [index, period] of branchPeriodsOf(events).entries()) {
    const at = index === 0 ? BEFORE_SESSION : events.findIndex(({ time }) => time >= period.from);
    const { start, entries, source } = (await readBranchLog(checkout, period)) ?? (await inferLog(checkout, period));
    const later = placeEntries(entries, events).filter(({ cause }) => cause || source !== 'repository');
    const name = period.branch ?? 'HEAD';
    const inferred = `the reflog does not cover this time, so the commit is inferred from the history of ${name}`;
    const doubt = source === 'branch' ? inferred : undefined;
    const known = start ?? worktreeStartIn(events, checkout, period);
    const commit = known ?? (later[0]?.cause && (await objects.findCommit(`${later[0].commit}^`))) ?? null;
    const gone = commit
      ? undefined
      : `the branch ${name} is gone from the repository, or has no commit as old as this stop`;
    found.moves.push(
      { at, commit, branch: period.branch, action: 'checkout', doubt: known ? doubt : inferred, gone },
      ...later.map((entry) => toMove(entry, doubt)),
    );
    if (source === 'reflog') found.log.push(...entries);
  }
  found.moves.sort((one, other) => one.at - other.at);
  return found;
}

/** The commit at which the client created this checkout as a worktree, if it did so just before the period. */
function worktreeStartIn(events: TimelineEvent[], { root }: Checkout, { from }: BranchPeriod): string | undefined {
  const at = events.findIndex((event) => event.type === 'worktree' && event.path === root);
  const isFirstPeriod = !events.slice(at).some(({ type, time }) => type === 'git' && time < from);
  const event = events[at];
  return event?.type === 'worktree' && event.time <= from && isFirstPeriod ? event.commit : undefined;
}

/** Commit ids that the transcript shows confirm the moves found so far, or fill in those that are missing. */
async function addStatedCommits(
  moves: HeadMove[],
  events: TimelineEvent[],
  log: LogEntry[],
  objects: ObjectStore,
): Promise<void> {
  for (const [at, event] of events.entries()) {
    const made = event.type === 'git' ? event.made : undefined;
    const stated = event.type === 'head' ? event.commit : made?.commit;
    const place = moves.findLastIndex((move) => move.at <= at);
    const current = moves[place];
    if (!current) continue;
    if (!stated) {
      if (log.length > 0 || current.doubt || current.cause === event || !movesHead(event)) continue;
      const doubt = `no reflog shows which commit \`git ${event.verb}\` led to`;
      moves.splice(place + 1, 0, { ...current, at, cause: undefined, action: 'checkout', doubt });
      continue;
    }
    const agrees = current.commit?.startsWith(stated);
    const isLogged =
      log.some(({ commit }) => commit.startsWith(stated)) || (made && current.cause === event && log.length > 0);
    if (agrees ? !current.doubt : isLogged) continue;

    const commit = (await objects.findCommit(stated)) ?? stated;
    const cause = event.type === 'git' ? event : undefined;
    if (cause && !agrees && current.doubt && !cause.args.includes('--amend')) {
      const parent = await objects.findCommit(`${commit}^`);
      if (parent) Object.assign(current, { commit: parent, gone: undefined });
    }
    const branch = made ? made.branch : current.branch;
    moves.splice(place + 1, 0, { at, commit, branch, cause, action: made ? 'commit' : 'checkout' });
  }
}

function movesHead(event: TimelineEvent): event is EventOf<'git'> {
  if (event.type !== 'git' || event.call?.unfinished) return false;
  return event.verb === 'reset'
    ? event.args.some((arg) => /[~^]|^origin\/|^[\da-f]{7,}$/.test(arg))
    : !/^(?:checkout|switch|stash)$/.test(event.verb);
}

function toMove({ at, commit, branch, cause, unsure, message }: PlacedEntry, doubt: string | undefined): HeadMove {
  return { at, commit, branch, cause, unsure, doubt, action: /^\w*/.exec(message)?.[0] ?? '' };
}

function branchPeriodsOf(events: TimelineEvent[]): BranchPeriod[] {
  const periods: BranchPeriod[] = [];
  for (const { branch: name, time } of events) {
    const branch = name === 'HEAD' ? undefined : name;
    const last = periods.at(-1);
    if (!last || (branch && last.branch && branch !== last.branch)) periods.push({ branch, from: time, to: time });
    else Object.assign(last, { branch: last.branch ?? branch, to: time });
  }
  return periods;
}

interface PlacedEntry extends LogEntry {
  /** The event at which it takes effect. */
  at: number;
  /** The session's own git command that made it. */
  cause?: EventOf<'git'>;
  /** It could equally have happened anywhere between these events. */
  unsure?: [from: number, to: number];
}

/**
 * Finds the event at which each reflog entry happened. git logs whole seconds, which can hold several turns, so an entry
 * is first matched with the command that made it. If there is none, a person made it, most likely between two turns.
 */
function placeEntries(entries: LogEntry[], events: TimelineEvent[]): PlacedEntry[] {
  const [start = 0, end = 0] = [events[0]?.time, events.at(-1)?.time];
  const calls = events.flatMap((event, at) => (event.type === 'git' ? [{ event, at }] : []));
  const stated = events.find((event) => event.type === 'head' && !event.call) as EventOf<'head'> | undefined;
  // The commit that the client noted at the start tells which moves came before it.
  const lastBefore = entries.findLastIndex(
    ({ commit, earliest }, index) => earliest <= start && (stated ? commit.startsWith(stated.commit) : index === 0),
  );
  const pauses = [...(stated ? [] : [{ at: BEFORE_SESSION, from: 0, to: start }]), ...pausesOf(events)];
  const used = new Set<TimelineEvent>();
  let earliestAt = BEFORE_SESSION;

  return entries.flatMap((entry, index): PlacedEntry[] => {
    const open = calls.filter(({ event, at }) => at >= earliestAt && !used.has(event));
    const cause =
      open.find(({ event }) => reports(event, entry)) ??
      open.find(({ event }) => explains(event, entry) && !entries.some((other) => reports(event, other)));
    if (cause) {
      if (/^(commit|checkout|switch|reset|stash)$/.test(cause.event.verb)) used.add(cause.event);
      earliestAt = cause.at;
      return [{ ...entry, at: cause.at, cause: cause.event }];
    }
    if (entry.earliest > end) return [];
    if (entry.latest < start || (earliestAt === BEFORE_SESSION && index <= lastBefore))
      return [{ ...entry, at: earliestAt }];

    const overlap = ({ from, to }: Pause) => Math.min(to, entry.latest) - Math.max(from, entry.earliest);
    const fitting = pauses.filter((pause) => pause.at >= earliestAt && overlap(pause) >= 0);
    const [likeliest] = fitting.toSorted((one, other) => overlap(other) - overlap(one));
    const byTime = () => events.findIndex(({ time }) => time >= entry.earliest);
    earliestAt = Math.max(earliestAt, likeliest?.at ?? byTime());
    const [first, ...others] = fitting.map(({ at }) => at);
    return [
      { ...entry, at: earliestAt, unsure: first && others.length > 0 ? [first, Math.max(...others)] : undefined },
    ];
  });
}

/** The time between a message and the prompt at event `at`, or after the session's end. */
interface Pause {
  at: number;
  from: number;
  to: number;
}

function pausesOf(events: TimelineEvent[]): Pause[] {
  return events.flatMap(({ type, time }, index) => {
    const next = events[index + 1];
    const isPause = type === 'message' && (!next || next.type === 'prompt');
    return isPause ? [{ at: index + 1, from: time, to: next?.time ?? Number.POSITIVE_INFINITY }] : [];
  });
}

/** Whether the command printed this commit's id. */
function reports({ made }: EventOf<'git'>, { commit, message }: LogEntry): boolean {
  return made !== undefined && commit.startsWith(made.commit) && !/^(checkout|reset)/.test(message);
}

/** Whether the command's time and arguments fit the entry. */
function explains({ verb, args, call, time }: EventOf<'git'>, entry: LogEntry): boolean {
  if (!call || entry.latest < call.started || entry.earliest > time) return false;
  const [, action, detail = ''] = /^([\w-]+)[^:]*: ?(.*)/.exec(entry.message) ?? [];
  if (action === 'commit') {
    const givesSubject = args.some((arg) => /^-[a-z]*m|^--message/.test(arg)) && !/\$[\w{]/.test(call.command);
    return verb === 'commit' && (!givesSubject || lettersOf(call.command).includes(lettersOf(detail)));
  }
  if (action === 'checkout') {
    const named = operandsOf(args).some((word) => word.includes('$') || word.endsWith(detail.replace(/.* to /, '')));
    return (verb === 'checkout' || verb === 'switch') && (named || args.includes('-'));
  }
  return action === verb || (action === 'reset' && verb === 'stash');
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}
