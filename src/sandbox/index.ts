import { spawnSync } from 'node:child_process';
import { UserError } from '../shared/errors';
import { contentOf, findProgram } from '../shared/files';
import { bubblewrap, ISOLATION } from './bubblewrap';
import { directBox } from './direct';
import { SANDBOX_EXEC, seatbelt } from './seatbelt';
import type { Sandbox } from './types';

/** Hooks still get scratch folders and a bare environment, but they can reach real files too. */
export const NO_SANDBOX: Sandbox = {
  confines: false,
  remaps: false,
  overlays: false,
  start: (scratch) => () => directBox(scratch),
};

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
/** What bwrap prints when AppArmor has taken its rights away. */
const APPARMOR_SYMPTOM = /RTM_NEW(?:ADDR|LINK)|setting up uid map: Permission denied/;
const APPARMOR_REMEDY = `Ubuntu 24.04 blocks it until its AppArmor profile is loaded:
  sudo apt install apparmor-profiles
  sudo install -m 644 /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`;

interface SandboxChoice {
  /** `false` for none. */
  sandbox?: boolean;
  observer?: { confirmNoSandbox?(problem: string): Promise<void> };
}

/** The system's sandbox, unless the user agrees to go without one. */
export async function chooseSandbox({ sandbox: wanted, observer }: SandboxChoice): Promise<Sandbox> {
  if (wanted === false && process.platform !== 'win32') return NO_SANDBOX;
  const sandbox = findSandbox();
  if (!('problem' in sandbox)) return sandbox;
  if (!observer?.confirmNoSandbox) throw new UserError(`There is no sandbox for the hook: ${sandbox.problem}`);
  await observer.confirmNoSandbox(sandbox.problem);
  return NO_SANDBOX;
}

/** The system's sandbox if it works, or else why there is none and how to get one. */
export function findSandbox(): Sandbox | { problem: string } {
  if (process.platform === 'win32') {
    throw new UserError('Hooks run in /bin/sh, which Windows lacks. Use WSL, or replay a pattern list.');
  }
  if (process.platform === 'darwin') {
    const problem = tryRunning(SANDBOX_EXEC, ['-p', '(version 1)(allow default)']);
    return problem ? { problem: `sandbox-exec does not work here (${problem}). Run outside any sandbox.` } : seatbelt();
  }
  const program = findProgram('bwrap');
  if (!program) {
    return { problem: 'bubblewrap is not installed. Get it with `sudo apt install bubblewrap`, or dnf or pacman.' };
  }
  // Overlays need bubblewrap 0.11 and a kernel that allows them.
  if (!tryRunning(program, [...ISOLATION, '--overlay-src', '/usr/bin', '--tmp-overlay', '/tmp'])) {
    return bubblewrap(program, { overlays: true });
  }
  const problem = tryRunning(program, ISOLATION);
  if (!problem) return bubblewrap(program, { overlays: false });
  const isAppArmor = contentOf(APPARMOR_SWITCH).trim() === '1' || APPARMOR_SYMPTOM.test(problem);
  const remedy = isAppArmor ? APPARMOR_REMEDY : 'It needs user namespaces, which a container may forbid.';
  return { problem: `bubblewrap does not work here (${problem}). ${remedy}` };
}

function tryRunning(program: string, args: string[]): string | undefined {
  const { status, stderr, error } = spawnSync(program, [...args, '/bin/sh', '-c', ':'], { encoding: 'utf8' });
  return status === 0 ? undefined : (error?.message ?? (stderr.trim() || `exit status ${status}`));
}
