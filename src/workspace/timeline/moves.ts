import { type Chunk, findBranch, inferLog } from '../git/branch-history';
import type { Checkout } from '../git/checkout';
import type { Objects } from '../git/objects';
import { type LogEntry, narrowed, readHeadLog } from '../git/reflog';
import { BEFORE_SESSION, type PlacedEntry, placeEntries } from './place-entries';
import type { Step } from './steps';

/** What was checked out from one step of a session on. */
export interface Move extends Pick<PlacedEntry, 'at' | 'cause' | 'unsure' | 'branch'> {
  /** `null` before the first commit. */
  commit: string | null;
  /** The first word of git's log message, such as `commit`, `checkout` or `reset`. */
  action: string;
  doubt?: string;
  /** Why the commit cannot be had. */
  gone?: string;
}

/** The moves of HEAD in a session, in order, the first being where it began. */
export async function findMoves(steps: Step[], checkout: Checkout, objects: Objects): Promise<Move[]> {
  const log = readHeadLog(checkout);
  const logged = await fromReflog(steps, log, checkout);
  const moves = logged ?? (await fromBranches(steps, checkout));
  await addStatedCommits(moves, steps, logged ? log : [], objects);
  for (const move of moves) {
    if (move.commit === null || move.gone) continue;
    if (!(await objects.findCommit(move.commit)))
      move.gone = `commit ${move.commit.slice(0, 7)} is gone from the repository`;
  }
  return moves;
}

/** `undefined` where the reflog does not reach back to the session, or tells of other branches than its records do. */
async function fromReflog(steps: Step[], log: LogEntry[], checkout: Checkout): Promise<Move[] | undefined> {
  const start = steps[0]?.time ?? 0;
  const placed = placeEntries(
    log.map((entry) => (entry.latest < start ? entry : narrowed(entry, checkout))),
    steps,
  );
  const first = placed.findLastIndex(({ at }) => at === BEFORE_SESSION);
  const moves = placed
    .slice(Math.max(first, 0))
    .map((entry) => toMove(entry, entry.gapFollows ? 'the reflog has a gap here' : undefined));
  if (first < 0) {
    if (!placed[0]?.message.startsWith('commit (initial)')) return undefined;
    const doubt = 'the repository had no commit yet';
    moves.unshift({ at: BEFORE_SESSION, commit: null, branch: placed[0].branch, action: 'checkout', doubt });
  }

  const { branch } = stretchesOf(steps)[0] ?? {};
  const wasNamed = (entry: LogEntry) => entry.message.startsWith(`Branch: renamed refs/heads/${branch} `);
  if (!branch || moves.some((move) => move.branch === branch) || log.some(wasNamed)) return moves;
  if (await findBranch(checkout, branch)) return undefined;
  return moves.map((move) => ({ ...move, doubt: `the session was on ${branch}, which the reflog does not show` }));
}

async function fromBranches(steps: Step[], checkout: Checkout): Promise<Move[]> {
  const moves: Move[] = [];
  for (const stretch of stretchesOf(steps)) {
    const name = stretch.branch ?? 'HEAD';
    const doubt = `the reflog does not cover this time, so the commit is inferred from the history of ${name}`;
    const gone = `the branch ${name} is gone from the repository, or has no commit as old as this stop`;
    const at = moves.length === 0 ? BEFORE_SESSION : steps.findIndex(({ time }) => time >= stretch.from);
    const entries = (await inferLog(checkout, stretch)).map((entry) => narrowed(entry, checkout));
    const found = placeEntries(entries, steps).map((entry) =>
      toMove(entry.message === 'checkout' ? { ...entry, at } : entry, doubt),
    );
    if (found[0]?.at !== at) moves.push({ at, commit: null, branch: stretch.branch, action: 'checkout', doubt, gone });
    moves.push(...found);
  }
  return moves.sort((one, other) => one.at - other.at);
}

/** Commit ids that the transcript shows confirm the moves found so far, or fill in those that are missing. */
async function addStatedCommits(moves: Move[], steps: Step[], log: LogEntry[], objects: Objects): Promise<void> {
  for (const [at, step] of steps.entries()) {
    const made = step.type === 'git' ? step.made : undefined;
    const stated = step.type === 'head' ? step.commit : made?.commit;
    const place = moves.findLastIndex((move) => move.at <= at);
    const current = moves[place];
    if (!stated || !current) continue;
    const agrees = current.commit?.startsWith(stated);
    const isLogged =
      log.some(({ commit }) => commit.startsWith(stated)) || (made && current.cause === step && log.length > 0);
    if (agrees ? !current.doubt : isLogged) continue;

    const commit = (await objects.findCommit(stated)) ?? stated;
    const cause = step.type === 'git' ? step : undefined;
    if (cause && !agrees && current.doubt && !cause.args.includes('--amend')) {
      const parent = await objects.findCommit(`${commit}^`);
      if (parent) Object.assign(current, { commit: parent, gone: undefined });
    }
    const branch = made ? made.branch : current.branch;
    moves.splice(place + 1, 0, { at, commit, branch, cause, action: made ? 'commit' : 'checkout' });
  }
}

function toMove({ at, commit, branch, cause, unsure, message }: PlacedEntry, doubt: string | undefined): Move {
  return { at, commit, branch, cause, unsure, doubt, action: /^\w*/.exec(message)?.[0] ?? '' };
}

function stretchesOf(steps: Step[]): Chunk[] {
  const stretches: Chunk[] = [];
  for (const { branch: name, time } of steps) {
    const branch = name === 'HEAD' ? undefined : name;
    const last = stretches.at(-1);
    if (!last || (branch && last.branch && branch !== last.branch)) stretches.push({ branch, from: time, to: time });
    else Object.assign(last, { branch: last.branch ?? branch, to: time });
  }
  return stretches;
}
