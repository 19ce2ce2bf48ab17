import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { constants, openSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import type { Invocation, Running } from '../hooks/process';
import { contentOf } from '../shared/files';
import { quoteForShell } from '../shared/shell';
import type { Scratch } from './scratch';

const MADE_AT_ONCE = 8;
/**
 * bwrap starts only once its process group has been adopted. If this process were killed between the two, bwrap could
 * die while it sets up, and its child would wait for it for ever.
 */
const WAIT_THEN_RUN = 'read -r _ && exec "$@"';
/** The kernel's counts of packets with no route, of refused connections, and of datagrams that nobody took. */
const NETWORK_FAILURES = ['OutNoRoutes', 'AttemptFails', 'NoPorts'];

/** A shell that stays in a sandbox and runs one hook at a time. Forking it is far cheaper than forking Node. */
export class ResidentShell {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private call?: { resolve(status: number): void; reject(error: Error): void };
  private alive = true;
  /** The shell's process id outside the sandbox. */
  private hostPid?: string;
  private networkFailures = 0;

  /** `sandbox` is the bwrap command that the shell runs in. With `setsid`, each hook leads a session of its own. */
  constructor(
    sandbox: string[],
    private readonly scratch: Scratch,
    private readonly setsid?: string,
  ) {
    const [program = '', ...args] = sandbox;
    this.child = spawn('/bin/sh', ['-c', WAIT_THEN_RUN, 'sh', program, '--info-fd', '3', ...args, '/bin/sh', '-s'], {
      detached: true,
      env: {},
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    this.child.stdio[3]?.on('data', (info) => {
      this.hostPid ??= /"child-pid": (\d+)/.exec(String(info))?.[1];
    });
    const { pid, stdin, stdout, stderr } = this.child;
    if (pid !== undefined) scratch.adopt(pid);
    let complaint = '';
    const complain = (text: unknown) => {
      complaint = String(text).trim();
    };
    this.child.on('error', complain);
    stdin.on('error', () => {}).write('\n');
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
    return { ...streams, exited, kill: () => this.kill(), wasDeniedNetwork: () => this.hasNewNetworkFailures() };
  }

  /** The shell is the sandbox's first process, so all others have ended once it has. */
  close(): Promise<void> {
    if (this.call) this.kill();
    this.child.stdin.end();
    return this.closed;
  }

  /** The sandbox has a network of its own with nothing in it, so its counters show even the attempts that a hook hides. */
  private hasNewNetworkFailures(): boolean {
    const before = this.networkFailures;
    const rows = contentOf(`/proc/${this.hostPid}/net/snmp`).split('\n');
    const countOf = (name: string) => {
      const row = rows.findIndex((each) => each.includes(` ${name} `));
      return Number(rows[row + 1]?.split(' ')[rows[row]?.split(' ').indexOf(name) ?? -1] ?? 0);
    };
    this.networkFailures = NETWORK_FAILURES.reduce((sum, name) => sum + countOf(name), 0);
    return this.networkFailures > before;
  }

  private kill(): void {
    this.alive = false;
    if (this.child.pid !== undefined) this.scratch.end(this.child.pid);
  }
}

/** The stdin, stdout and stderr of one call. */
interface Channel {
  /** As the sandbox sees them. */
  paths: { stdin: string; stdout: string; stderr: string };
  open(input: string): { stdout: Socket; stderr: Socket };
}

/**
 * Named pipes that lead out of a sandbox that is already running. They close when their last writer does, so a
 * background child that keeps a hook's output open is noticed, as the client notices it.
 */
export class Channels {
  private readonly free: number[] = [];
  private made = 0;

  constructor(
    readonly folder: string,
    readonly inside: string,
  ) {}

  take(): Channel {
    const slot = this.free.pop() ?? this.makeMore();
    const paths = pathsIn(this.folder, slot);
    return {
      paths: pathsIn(this.inside, slot),
      open: (input) => {
        // A new file, since a child of the last call may still read the old one.
        rmSync(paths.stdin, { force: true });
        writeFileSync(paths.stdin, input);
        const streams = { stdout: openPipe(paths.stdout), stderr: openPipe(paths.stderr) };
        // A pipe that stays open still has a writer, so it is not used again.
        let open = 2;
        for (const stream of Object.values(streams)) stream.once('end', () => --open || this.free.push(slot));
        return streams;
      },
    };
  }

  private makeMore(): number {
    const slots = Array.from({ length: MADE_AT_ONCE }, () => this.made++);
    const pipes = slots.map((slot) => pathsIn(this.folder, slot)).flatMap(({ stdout, stderr }) => [stdout, stderr]);
    execFileSync('mkfifo', pipes, { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } });
    this.free.push(...slots.slice(0, -1));
    return this.made - 1;
  }
}

function pathsIn(folder: string, slot: number): Channel['paths'] {
  const path = (name: string) => join(folder, `${slot}.${name}`);
  return { stdin: path('in'), stdout: path('out'), stderr: path('err') };
}

function openPipe(path: string): Socket {
  return new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}
