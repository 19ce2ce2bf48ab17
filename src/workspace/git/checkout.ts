import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { codeOf, messageOf } from '../../shared/errors';
import { contentOf } from '../../shared/files';
import { worktreeAround } from '../paths';

/** The user's real checkout, which is only ever read. */
export interface Checkout {
  /** Its top folder, spelled as in the transcript. */
  root: string;
  /** For a worktree that lies inside another checkout, as those of `claude --worktree` do: that checkout's top. */
  parentRoot?: string;
  /** It was a worktree and has been removed. `git` and the folders below are then those of the parent. */
  isRemoved?: boolean;
  /** Holds HEAD and its reflog. Each worktree has its own. */
  gitFolder: string;
  /** Holds the objects and the branches. */
  commonFolder: string;
  objectFormat: string;
  /** The ignore rules from outside the project's files: the global ones and `info/exclude`. */
  excludes: string;
  git(args: string[], input?: string): Promise<string>;
}

/** Why a stop cannot be rebuilt. The stop is skipped with this message, and the run goes on. */
export class CannotRebuild extends Error {}

export async function findCheckout(project: string): Promise<Checkout> {
  const worktree = worktreeAround(project);
  if (worktree && !existsSync(join(worktree.root, '.git')) && existsSync(worktree.parent)) {
    const parent = await findCheckout(worktree.parent);
    return { ...parent, root: worktree.root, parentRoot: parent.root, isRemoved: true };
  }
  if (!existsSync(project)) throw new CannotRebuild(`the project ${project} is gone`);
  const facts = ['--absolute-git-dir', '--git-common-dir', '--show-object-format', '--show-cdup'];
  const answer = await runGit(['rev-parse', ...facts], { cwd: project }).catch((error) => {
    throw explainFailure(error, project);
  });
  const [gitFolder = '', common = '', objectFormat = '', toTop = ''] = splitOutput(answer);
  const root = resolve(project, toTop);
  const commonFolder = resolve(project, common);
  const git = (args: string[], input?: string) => runGit(args, { cwd: root, input });

  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore');
  const own = (await git(['config', '--path', '--default', usual, 'core.excludesFile'])).trim();
  const excludes = [resolve(root, own), join(commonFolder, 'info/exclude')].map(contentOf).join('\n');
  const parentRoot = worktree && existsSync(join(worktree.parent, '.git')) ? worktree.parent : undefined;
  return { root, parentRoot, gitFolder, commonFolder, objectFormat, excludes, git };
}

function explainFailure(error: unknown, project: string): unknown {
  const message = messageOf(error);
  if (message.includes('not a git repository')) {
    return new CannotRebuild(`the project ${project} is not in a git repository`);
  }
  if (!message.includes('unknown repository extension')) return error;
  return new CannotRebuild(`the git on the PATH is too old for the repository of ${project}. Put a newer one first`);
}

/** Whether today's rules ignore a path, as a file or as a folder. */
export function isIgnored(checkout: Checkout, path: string): Promise<boolean> {
  return checkout.git(['check-ignore', '--no-index', '--stdin', '-z'], `./${path}\0./${path}/\0`).then(
    () => true,
    () => false,
  );
}

export interface GitOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string | Buffer;
}

/** Runs git and returns its stdout. */
export async function runGit(args: string[], options: GitOptions): Promise<string> {
  return (await runGitWithWarnings(args, options)).stdout;
}

/** No `GIT_` variable is inherited, since one could point git at another repository. */
export function runGitWithWarnings(
  args: string[],
  { cwd, env, input }: GitOptions,
): Promise<{ stdout: string; stderr: string }> {
  const { PATH, HOME, XDG_CONFIG_HOME } = process.env;
  const quiet = { LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };
  const options = { cwd, env: { PATH, HOME, XDG_CONFIG_HOME, ...quiet, ...env }, maxBuffer: 2 ** 28 };
  return new Promise((resolve, reject) => {
    const child = execFile('git', ['-c', 'core.fsmonitor=false', ...args], options, (error, stdout, stderr) => {
      if (!error) return resolve({ stdout, stderr });
      const cause = codeOf(error) === 'ENOENT' ? 'it is not installed' : stderr.split('\n')[0] || error.message;
      reject(new CannotRebuild(`git failed: ${cause}`));
    });
    child.stdin?.on('error', () => {}).end(input);
  });
}

export function splitOutput(output: string, separator = '\n'): string[] {
  return output.split(separator).filter(Boolean);
}
