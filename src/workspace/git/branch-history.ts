import type { Checkout } from './checkout';
import { duringSecond, type LogEntry } from './reflog';
import { splitOutput } from './run-git';

/** A stretch of a session on one branch. Without a name, it is taken to be today's. */
export interface Chunk {
  branch?: string;
  from: number;
  to: number;
}

/** What the reflog would hold for a stretch, going by the dates of the branch's commits. Empty if it had none yet. */
export async function inferLog(checkout: Checkout, { branch, from, to }: Chunk): Promise<LogEntry[]> {
  const tip = branch ? await findBranch(checkout, branch) : 'HEAD';
  if (!tip) return [];
  const list = async (...limits: string[]) => {
    const args = [
      'rev-list',
      '--first-parent',
      '--reverse',
      '--no-commit-header',
      '--format=%H %ct %s',
      ...limits,
      tip,
      '--',
    ];
    return splitOutput(await checkout.ask(args).catch(() => '')).map((line): LogEntry => {
      const [commit = '', seconds, ...subject] = line.split(' ');
      return {
        ...duringSecond(Number(seconds)),
        previous: null,
        commit,
        branch,
        message: `commit: ${subject.join(' ')}`,
      };
    });
  };
  const [first, last] = [Math.floor(from / 1000), Math.floor(to / 1000)];
  const earlier = await list('-1', `--min-age=${first - 1}`);
  const checkedOut = earlier.map((entry) => ({ ...entry, earliest: from - 1, latest: from - 1, message: 'checkout' }));
  return [...checkedOut, ...(await list(`--max-age=${first}`, `--min-age=${last}`))];
}

/** The tip of a branch, or of its copy on a remote. */
export async function findBranch(checkout: Checkout, branch: string): Promise<string | undefined> {
  const refs = [`refs/heads/${branch}`, `refs/remotes/*/${branch}`];
  return splitOutput(await checkout.ask(['for-each-ref', '--format=%(objectname)', ...refs]).catch(() => ''))[0];
}
