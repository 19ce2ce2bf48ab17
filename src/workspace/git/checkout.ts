import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../../shared/errors';
import { contentOf } from '../../shared/files';
import { CannotRebuild, runGit, splitOutput } from './run-git';

/** The user's real checkout, which is only ever read. */
export interface Checkout {
  /** Its top, spelled as the transcript spells it. */
  root: string;
  /** Holds HEAD and its reflog. Each worktree has its own. */
  gitFolder: string;
  /** Holds the objects and the branches. */
  commonFolder: string;
  objectFormat: string;
  /** The ignore rules that stand outside the project's files. */
  excludes: string;
  ask(args: string[], input?: string): Promise<string>;
}

export async function findCheckout(project: string): Promise<Checkout> {
  if (!existsSync(project)) throw new CannotRebuild(`the project ${project} is gone`);
  const facts = ['--absolute-git-dir', '--git-common-dir', '--show-object-format', '--show-cdup'];
  const answer = await runGit(['rev-parse', ...facts], { cwd: project }).catch((error) => {
    const isPlainFolder = messageOf(error).includes('not a git repository');
    throw isPlainFolder ? new CannotRebuild(`the project ${project} is not in a git repository`) : error;
  });
  const [gitFolder = '', common = '', objectFormat = '', toTop = ''] = splitOutput(answer);
  const root = resolve(project, toTop);
  const commonFolder = resolve(project, common);
  const ask = (args: string[], input?: string) => runGit(args, { cwd: root, input });

  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore');
  const own = (await ask(['config', '--path', '--default', usual, 'core.excludesFile'])).trim();
  const excludes = [resolve(root, own), join(commonFolder, 'info/exclude')].map(contentOf).join('\n');
  return { root, gitFolder, commonFolder, objectFormat, excludes, ask };
}

/** Whether today's rules ignore a path, as a file or as a folder. */
export function isIgnored(checkout: Checkout, path: string): Promise<boolean> {
  return checkout.ask(['check-ignore', '--no-index', '--stdin', '-z'], `./${path}\0./${path}/\0`).then(
    () => true,
    () => false,
  );
}
