import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { type Scratch, sendSignal } from './scratch';
import type { SandboxInstance } from './types';

/** Runs each process as a child of this one, in a session of its own. `wrapper` goes before its arguments. */
export function directBox(scratch: Scratch, wrapper: string[] = []): SandboxInstance {
  const groups = new Set<number>();
  const end = (group: number) => groups.delete(group) && scratch.end(group);
  return {
    launch({ argv, cwd, env, input }) {
      const [program = '', ...args] = [...wrapper, ...argv];
      const child = spawn(program, args, { cwd, env, detached: true });
      const { pid, stdin, stdout, stderr } = child;
      // A hook need not read its input.
      stdin.on('error', () => {}).end(input);
      if (pid !== undefined) {
        groups.add(pid);
        scratch.adopt(pid);
      }
      const exited = once(child, 'exit').then(([status, signal]) => {
        // Its background children may go on, as they do live.
        if (pid !== undefined && !sendSignal(-pid, 0)) end(pid);
        return status ?? 128 + constants.signals[signal as NodeJS.Signals];
      });
      return { stdout, stderr, exited, kill: () => pid !== undefined && end(pid) };
    },
    async close() {
      for (const group of groups) end(group);
    },
  };
}
