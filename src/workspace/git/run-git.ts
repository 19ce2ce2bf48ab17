import { execFile } from 'node:child_process';
import { codeOf } from '../../shared/errors';

/** Why a stop cannot be rebuilt. The stop is skipped with this message, and the run goes on. */
export class CannotRebuild extends Error {}

export interface GitOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string | Buffer;
}

/** Runs git and gives its output. No `GIT_` variable of the caller's reaches it, so none can point it elsewhere. */
export function runGit(args: string[], { cwd, env, input }: GitOptions): Promise<string> {
  const { PATH, HOME, XDG_CONFIG_HOME } = process.env;
  const quiet = { LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };
  const options = { cwd, env: { PATH, HOME, XDG_CONFIG_HOME, ...quiet, ...env }, maxBuffer: 2 ** 28 };
  return new Promise((resolve, reject) => {
    const child = execFile('git', ['-c', 'core.fsmonitor=false', ...args], options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const cause = codeOf(error) === 'ENOENT' ? 'it is not installed' : stderr.split('\n')[0] || error.message;
      reject(new CannotRebuild(`git failed: ${cause}`));
    });
    child.stdin?.on('error', () => {}).end(input);
  });
}

export function splitOutput(output: string, separator = '\n'): string[] {
  return output.split(separator).filter(Boolean);
}
