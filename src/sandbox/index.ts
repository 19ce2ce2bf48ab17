import { spawnSync } from 'node:child_process';
import { UserError } from '../shared/errors';
import { findProgram } from '../shared/files';
import { bubblewrap, ISOLATION } from './bubblewrap';
import { directBox } from './direct';
import { SANDBOX_EXEC, seatbelt } from './seatbelt';
import type { Sandbox } from './types';

/** Hooks still get scratch folders and a bare environment, but nothing holds them there. */
export const NO_SANDBOX: Sandbox = { remaps: false, overlays: false, start: (scratch) => () => directBox(scratch) };

/** The system's sandbox once it has been seen to work, or else why there is none and how to get one. */
export function findSandbox(): Sandbox | { problem: string } {
  if (process.platform === 'win32') {
    throw new UserError('Hooks run in /bin/sh, which Windows lacks. Use WSL, or replay a pattern list.');
  }
  if (process.platform === 'darwin') {
    const problem = tryRunning(SANDBOX_EXEC, ['-p', '(version 1)(allow default)']);
    return problem ? { problem: `sandbox-exec does not work here (${problem}). Run outside any sandbox.` } : seatbelt;
  }
  const program = findProgram('bwrap');
  if (!program) {
    return { problem: 'bubblewrap is not installed. Get it with `sudo apt install bubblewrap`, or dnf or pacman.' };
  }
  if (!tryRunning(program, [...ISOLATION, '--overlay-src', '/etc', '--tmp-overlay', '/tmp'])) {
    return bubblewrap(program, { overlays: true });
  }
  const problem = tryRunning(program, ISOLATION);
  if (!problem) return bubblewrap(program, { overlays: false });
  return {
    problem: `bubblewrap does not work here (${problem}). It needs user namespaces, which a container or AppArmor may forbid.`,
  };
}

function tryRunning(program: string, args: string[]): string | undefined {
  const { status, stderr, error } = spawnSync(program, [...args, '/bin/sh', '-c', ':'], { encoding: 'utf8' });
  return status === 0 ? undefined : (error?.message ?? (stderr.trim() || `exit status ${status}`));
}
