import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Invocation, Running } from '../hooks/process';
import { quoteForShell } from '../shared/shell';
import type { Channel } from './channels';
import type { Scratch } from './scratch';

/** A shell that stays in a sandbox and runs one hook at a time. Forking it is far cheaper than forking Node. */
export class ResidentShell {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private call?: { resolve(status: number): void; reject(error: Error): void };
  private alive = true;

  /** `sandbox` is the command that the shell runs in. With `setsid`, each hook leads a session of its own. */
  constructor(
    sandbox: string[],
    private readonly scratch: Scratch,
    private readonly setsid?: string,
  ) {
    const [program = '', ...args] = sandbox;
    this.child = spawn(program, [...args, '/bin/sh', '-s'], { detached: true, env: {} });
    const { pid, stdin, stdout, stderr } = this.child;
    if (pid !== undefined) scratch.adopt(pid);
    let complaint = '';
    const complain = (text: unknown) => {
      complaint = String(text).trim();
    };
    this.child.on('error', complain);
    stdin.on('error', () => {});
    stderr.on('data', complain);
    stdout.on('data', (status: Buffer) => {
      this.call?.resolve(Number(status));
      this.call = undefined;
    });
    this.closed = new Promise<void>((resolve) => this.child.on('close', () => resolve())).then(() => {
      this.kill();
      this.call?.reject(new Error(`the sandbox ended: ${complaint || 'it was killed'}`));
    });
  }

  get idle(): boolean {
    return this.alive && !this.call;
  }

  run({ argv, cwd, env, input }: Invocation, { paths, open }: Channel): Running {
    const streams = open(input);
    const variables = Object.entries(env).filter(([name]) => /^[a-z_]\w*$/i.test(name));
    const command = [
      ...variables.map(([name, value]) => `${name}=${quoteForShell(value)}`),
      ...[this.setsid ?? 'env', ...argv].map(quoteForShell),
    ].join(' ');
    // A `cd` that fails has the status 2, which would pass for a block.
    const enter = `{ cd ${quoteForShell(cwd)} || false; }`;
    this.child.stdin.write(`{ ${enter} && ${command}; } <${paths.stdin} >${paths.stdout} 2>${paths.stderr}; echo $?\n`);
    const exited = new Promise<number>((resolve, reject) => {
      this.call = { resolve, reject };
    });
    return { ...streams, exited, kill: () => this.kill() };
  }

  /** The shell is the sandbox's first process, so all others have ended once it has. */
  close(): Promise<void> {
    if (this.call) this.kill();
    this.child.stdin.end();
    return this.closed;
  }

  private kill(): void {
    this.alive = false;
    if (this.child.pid !== undefined) this.scratch.end(this.child.pid);
  }
}
