import { execFileSync } from 'node:child_process';
import { constants, openSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';

const MADE_AT_ONCE = 8;

/** The stdin, stdout and stderr of one call. */
export interface Channel {
  /** As the sandbox sees them. */
  paths: { stdin: string; stdout: string; stderr: string };
  open(input: string): { stdout: Socket; stderr: Socket };
}

/**
 * Named pipes that lead out of a sandbox that is already running. They close when their last writer does, so a
 * child that holds a hook's output is seen just as the client sees it.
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
        // Pipes that never close have a writer left, and so are not used again.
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
